#include "client/view/palette.hpp"

#include <algorithm>
#include <cmath>

namespace isosweep::view {

Palette read_palette(const std::function<gfx::Color(const std::string& variable)>& color_of) {
  Palette palette{
      .backdrop = color_of("--backdrop"),
      .block_top = color_of("--board-block-top"),
      .block_edge = color_of("--board-block-edge"),
      .block_left = color_of("--board-block-left"),
      .block_right = color_of("--board-block-right"),
      .flagged_top = color_of("--board-flagged-top"),
      .floor = color_of("--board-floor"),
      .empty_floor = color_of("--board-empty-floor"),
      .finished_veil = color_of("--board-finished-veil"),
      .grout = color_of("--board-grout"),
      .slab_left = color_of("--board-slab-left"),
      .slab_right = color_of("--board-slab-right"),
      .shadow = color_of("--board-shadow"),
      .danger = color_of("--board-danger"),
      .hover_fill = color_of("--board-hover-fill"),
      .hover_line = color_of("--board-hover-line"),
      .safe = color_of("--board-safe"),
      .proof = color_of("--board-proof"),
  };
  for (int number = 1; gfx::Color & color : palette.numbers) color = color_of("--board-" + std::to_string(number++));
  return palette;
}

gfx::Color ink_color() { return gfx::rgb(0x10161b); }

gfx::Color player_color(int index) {
  // They differ in lightness and from blue to yellow, which those who confuse red and green can see.
  static constexpr std::array<std::uint32_t, 10> colors{0xff7a66, 0xffd83d, 0xa774c8, 0xa8f0a0, 0xff9bd2,
                                                        0x7fe9ff, 0xf09020, 0xf8f6f0, 0x36bb98, 0x5298fb};
  return gfx::rgb(colors[static_cast<std::size_t>(index) % colors.size()]);
}

gfx::Color finished_color(const Palette& palette, int number) {
  const gfx::Color veil = palette.finished_veil;
  return mix(palette.numbers[static_cast<std::size_t>(number - 1)], {veil.red, veil.green, veil.blue, 255},
             veil.alpha / 255.0);
}

gfx::Color mix(gfx::Color from, gfx::Color to, double share) {
  const auto channel = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

gfx::Color faded(gfx::Color color, double opacity) {
  color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * std::clamp(opacity, 0.0, 1.0)));
  return color;
}

}  // namespace isosweep::view
