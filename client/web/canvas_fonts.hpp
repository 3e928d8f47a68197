#pragma once

#include <map>
#include <tuple>

#include "client/ui/text/fonts.hpp"

namespace isosweep::web {

// The browser's own fonts, so that the page downloads none and has every script that the device has.
class CanvasFonts final : public ui::Fonts {
 public:
  [[nodiscard]] float advance(char32_t character, ui::Font font) const override;
  [[nodiscard]] ui::GlyphImage render(char32_t character, ui::Font font, float shift) const override;
  // A browser does not tell.
  [[nodiscard]] bool has_glyph(char32_t /*character*/) const override { return true; }

 private:
  mutable std::map<std::tuple<char32_t, float, int>, float> advances_;
};

}  // namespace isosweep::web
