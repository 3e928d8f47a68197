#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/ui/text/text_measurer.hpp"

namespace isosweep::ui {

struct GlyphImage {
  int left = 0;  // from the pen, which is on the baseline
  int top = 0;   // upwards from the baseline
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage{};  // row by row, with no blank border
  // In place of `coverage`, where a platform may not read its glyphs' pixels: writes the glyph into the texture, in
  // white, with its top left corner at that pixel.
  std::function<void(gfx::Texture&, gfx::Pixel)> write{};
};

// Where glyphs come from. Each platform has its own.
class Fonts : public TextMeasurer {
 public:
  [[nodiscard]] float width(std::string_view text, Font font) const final;
  [[nodiscard]] virtual float advance(char32_t character, Font font) const = 0;
  // `shift` is the pen's distance from a whole pixel, from 0 to 1.
  [[nodiscard]] virtual GlyphImage render(char32_t character, Font font, float shift) const = 0;
  // False if the character would be drawn as a placeholder box.
  [[nodiscard]] virtual bool has_glyph(char32_t character) const = 0;
};

// For running without a platform: every character is a solid box, half an em wide.
class BoxFonts final : public Fonts {
 public:
  [[nodiscard]] float advance(char32_t /*character*/, Font font) const override { return font.size / 2; }
  [[nodiscard]] GlyphImage render(char32_t character, Font font, float shift) const override;
  [[nodiscard]] bool has_glyph(char32_t /*character*/) const override { return false; }
};

}  // namespace isosweep::ui
