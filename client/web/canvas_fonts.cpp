#include "client/web/canvas_fonts.hpp"

#include "client/ui/text/unicode.hpp"
#include "client/web/page.hpp"
#include "client/web/webgl_surface.hpp"

namespace isosweep::web {

float CanvasFonts::advance(char32_t character, ui::Font font) const {
  constexpr std::size_t max_advances = 50'000;
  if (advances_.size() > max_advances) advances_.clear();
  const auto [place, added] = advances_.try_emplace({character, font.size, font.weight}, 0.F);
  if (added && !ui::is_invisible(character)) {
    place->second = page("glyphs").call<float>("advance", ui::utf8(character), font.size, font.weight);
  }
  return place->second;
}

ui::GlyphImage CanvasFonts::render(char32_t character, ui::Font font, float shift) const {
  if (ui::is_invisible(character)) return {};
  const Js glyph = page("glyphs").call<Js>("render", ui::utf8(character), font.size, font.weight, shift);
  if (glyph.isNull()) return {};
  ui::GlyphImage image{glyph["left"].as<int>(), glyph["top"].as<int>(), glyph["width"].as<int>(),
                       glyph["height"].as<int>()};
  if (glyph["coverage"].isNull()) {
    image.write = [picture = glyph["picture"]](gfx::Texture& texture, gfx::Pixel at) {
      bind_texture(texture);
      page("view").call<void>("writeTexture", at.x, at.y, picture);
    };
  } else {
    const auto coverage = glyph["coverage"].as<std::string>();
    image.coverage.assign(coverage.begin(), coverage.end());
  }
  return image;
}

}  // namespace isosweep::web
