#include "client/web/canvas_fonts.hpp"

#include <cmath>

#include "client/web/page.hpp"
#include "client/web/webgl_surface.hpp"

namespace isosweep::web {
namespace {

constexpr int stretch_pixels = 512;
constexpr std::uint64_t max_stretches = 1 << 16;

// How far ink may lie beyond either end of a line.
int overhang(ui::Font font) { return static_cast<int>(std::ceil(font.size / 4)); }

}  // namespace

ui::ShapedLine CanvasFonts::shape(std::string_view text, ui::Font font) const {
  if (text.empty()) return {};
  const Js measured = page("glyphs").call<Js>("measure", std::string(text), font.size, font.weight);
  ui::ShapedLine line{.width = measured["width"].as<float>(), .has_colors = measured["hasEmoji"].as<bool>()};
  std::uint64_t id = ++lines_shaped_ * max_stretches;
  for (int x = -overhang(font); x < static_cast<int>(line.width) + overhang(font); x += stretch_pixels)
    line.glyphs.push_back({id++, gfx::point_at(x, 0)});
  return line;
}

ui::GlyphImage CanvasFonts::render(const ui::GlyphRequest& glyph) const {
  const int from = static_cast<int>(glyph.id % max_stretches) * stretch_pixels - overhang(glyph.font);
  const std::string color = "rgb(" + std::to_string(glyph.color.red) + ',' + std::to_string(glyph.color.green) + ',' +
                            std::to_string(glyph.color.blue) + ')';
  const Js made = page("glyphs").call<Js>("stretch", std::string(glyph.line), glyph.font.size, glyph.font.weight, color,
                                          glyph.shift - static_cast<float>(from), stretch_pixels);
  const Js picture = made["picture"];
  return {.top = made["top"].as<int>(),
          .width = picture["width"].as<int>(),
          .height = picture["height"].as<int>(),
          .write = [picture](gfx::Texture& texture, gfx::Pixel at) {
            bind_texture(texture);
            page("view").call<void>("writeTexture", at.x, at.y, picture);
          }};
}

ui::GlyphImage CanvasFonts::render_symbol(char symbol, ui::Font font) const {
  const Js glyph = page("glyphs").call<Js>("symbol", std::string(1, symbol), font.size, font.weight);
  if (glyph.isNull()) return {};
  const auto coverage = glyph["coverage"].as<std::string>();
  return {.width = glyph["width"].as<int>(),
          .height = glyph["height"].as<int>(),
          .coverage = {coverage.begin(), coverage.end()}};
}

}  // namespace isosweep::web
