#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <tuple>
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
  // In place of `coverage`: writes the picture into the texture, with its top left corner at that pixel.
  std::function<void(gfx::Texture&, gfx::Pixel)> write{};
};

// A picture within a line: a font's glyph on the desktop, and a stretch of the whole line in a browser.
struct Glyph {
  std::uint64_t id = 0;  // the same for the same picture
  gfx::Point pen{};      // from the left end of the baseline
};

struct ShapedLine {
  float width = 0;
  std::vector<Glyph> glyphs{};
  bool has_colors = false;  // so its pictures are made in the text's colour, and are not tinted
};

// What a picture is made for.
struct GlyphRequest {
  std::string_view line{};
  std::uint64_t id = 0;
  Font font{};
  float shift = 0;  // the pen's distance from a whole pixel, from 0 to 1
  gfx::Color color = gfx::white;
};

// Shapes and draws text. Each platform has its own.
class Fonts : public TextMeasurer {
 public:
  [[nodiscard]] float width(std::string_view text, Font font) const final { return shaped(text, font).width; }
  // Lines are remembered. The result lasts until the next call of this or of `width`.
  [[nodiscard]] const ShapedLine& shaped(std::string_view text, Font font) const;
  [[nodiscard]] virtual GlyphImage render(const GlyphRequest& glyph) const = 0;
  // One character alone, with `coverage` unless the platform may not read its own pixels.
  [[nodiscard]] virtual GlyphImage render_symbol(char symbol, Font font) const;
  // False if the character would be drawn as a placeholder box.
  [[nodiscard]] virtual bool has_glyph(char32_t character) const = 0;

 private:
  [[nodiscard]] virtual ShapedLine shape(std::string_view text, Font font) const = 0;

  mutable std::map<std::tuple<float, int, std::string>, ShapedLine, std::less<>> lines_;
  mutable std::size_t remembered_bytes_ = 0;
};

// For running without a platform: every character is a solid box, half an em wide.
class BoxFonts final : public Fonts {
 public:
  [[nodiscard]] GlyphImage render(const GlyphRequest& glyph) const override;
  [[nodiscard]] bool has_glyph(char32_t /*character*/) const override { return false; }

 private:
  [[nodiscard]] ShapedLine shape(std::string_view text, Font font) const override;
};

}  // namespace isosweep::ui
