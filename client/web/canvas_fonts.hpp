#pragma once

#include "client/ui/text/fonts.hpp"

namespace isosweep::web {

// The browser's own fonts and text engine, so that the page downloads none and has every script that the device has.
// A line is drawn whole, and cut into stretches that fit the atlas.
class CanvasFonts final : public ui::Fonts {
 public:
  [[nodiscard]] ui::GlyphImage render(const ui::GlyphRequest& glyph) const override;
  [[nodiscard]] ui::GlyphImage render_symbol(char symbol, ui::Font font) const override;
  // A browser does not tell.
  [[nodiscard]] bool has_glyph(char32_t /*character*/) const override { return true; }

 private:
  [[nodiscard]] ui::ShapedLine shape(std::string_view text, ui::Font font) const override;

  mutable std::uint64_t lines_shaped_ = 0;
};

}  // namespace isosweep::web
