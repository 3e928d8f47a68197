#pragma once

#include <memory>

#include "client/ui/text/fonts.hpp"

namespace isosweep::desktop {

// Measures and rasterises text with FreeType, each character in the first installed font that has it. Needs no display.
class InstalledFonts final : public ui::Fonts {
 public:
  InstalledFonts();
  ~InstalledFonts() override;

  [[nodiscard]] float advance(char32_t character, ui::Font font) const override;
  [[nodiscard]] ui::GlyphImage render(char32_t character, ui::Font font, float shift) const override;
  [[nodiscard]] bool has_glyph(char32_t character) const override;

 private:
  class Faces;
  std::unique_ptr<Faces> faces_;
};

}  // namespace isosweep::desktop
