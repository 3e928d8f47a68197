#pragma once

#include <memory>

#include "client/ui/text/fonts.hpp"

namespace isosweep::desktop {

class Faces;

// Sets and rasterises text, each character in the first installed font that has it. Needs no display.
class InstalledFonts final : public ui::Fonts {
 public:
  InstalledFonts();
  ~InstalledFonts() override;

  [[nodiscard]] std::vector<ui::CharacterPlace> places(std::string_view text, ui::Font font) const override;
  [[nodiscard]] ui::GlyphImage render(const ui::GlyphRequest& glyph) const override;
  [[nodiscard]] bool has_glyph(char32_t character) const override;

 private:
  [[nodiscard]] ui::ShapedLine shape(std::string_view text, ui::Font font) const override;

  std::unique_ptr<Faces> faces_;
};

}  // namespace isosweep::desktop
