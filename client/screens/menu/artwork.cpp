#include "client/screens/menu/artwork.hpp"

#include <array>
#include <cmath>

namespace isosweep::screens {
namespace {

gfx::Color shade_of(gfx::Color color, float light) {
  const auto channel = [light](std::uint8_t value) {
    return static_cast<std::uint8_t>(std::min(255.F, static_cast<float>(value) * light));
  };
  return {channel(color.red), channel(color.green), channel(color.blue), color.alpha};
}

// `reach` is half the width of a tile, which is twice as wide as it is high.
ui::DrawPolygon tile_top(ui::Point centre, float reach, gfx::Color color) {
  const auto [x, y] = centre;
  return {{{x, y - reach / 2}, {x + reach, y}, {x, y + reach / 2}, {x - reach, y}}, color};
}

void sketch_block(ui::DrawList& list, ui::Point top, float reach, float height, gfx::Color color) {
  const auto [x, y] = top;
  const float front = y + reach / 2;
  list.emplace_back(ui::DrawPolygon{{{x - reach, y}, {x, front}, {x, front + height}, {x - reach, y + height}},
                                    shade_of(color, 0.74F)});
  list.emplace_back(ui::DrawPolygon{{{x, front}, {x + reach, y}, {x + reach, y + height}, {x, front + height}},
                                    shade_of(color, 0.55F)});
  list.emplace_back(tile_top(top, reach, color));
}

void sketch_flag(ui::DrawList& list, ui::Point foot, float height, gfx::Color cloth) {
  const float pole = std::max(1.5F, height / 13);
  const float top = foot.y - height;
  list.emplace_back(tile_top(foot, height / 4, gfx::rgb(0x000000, 60)));
  list.emplace_back(ui::DrawPolygon{
      {{foot.x, top}, {foot.x + 0.62F * height, top + 0.26F * height}, {foot.x, top + 0.52F * height}}, cloth});
  list.emplace_back(
      ui::DrawBox{{foot.x - pole / 2, top - pole / 2, pole, height + pole}, pole / 2, gfx::rgb(0xf4f7f9)});
}

}  // namespace

ui::DrawList logo_picture(ui::Rect area) {
  ui::DrawList list;
  const ui::Point top{area.centre().x, area.y + 0.5F * area.height};
  sketch_block(list, top, 0.47F * area.width, 0.24F * area.height, gfx::rgb(0x4c9ab0));
  sketch_flag(list, {top.x - 0.02F * area.width, top.y}, 0.47F * area.height, gfx::rgb(0xf0c75e));
  return list;
}

ui::DrawList backdrop_picture(const Context& context, ui::Size size) {
  const gfx::Color ink = context.window.color("--art-lattice");
  const float reach = std::round(std::max(size.width, size.height) / 26);
  ui::DrawList list;
  if (ink.alpha == 0 || reach < 8) return list;
  for (int row = 0; static_cast<float>(row - 1) * reach / 2 < size.height; ++row) {
    for (int column = row % 2; static_cast<float>(column - 1) * reach < size.width; column += 2) {
      const ui::Point centre{static_cast<float>(column) * reach, static_cast<float>(row) * reach / 2};
      const float towards_corner = std::abs(centre.x / size.width - centre.y / size.height);
      const float speckle = static_cast<float>((row * row * 7 + column * column * 3 + row * column) % 11) / 11;
      const float strength = std::min(1.F, 1.9F * towards_corner - 0.55F - 0.45F * speckle);
      if (strength > 0.06F) list.emplace_back(tile_top(centre, reach * 0.93F, ink.faded(strength)));
    }
  }
  return list;
}

}  // namespace isosweep::screens
