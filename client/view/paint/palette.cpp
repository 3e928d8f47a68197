#include "client/view/paint/palette.hpp"

#include <algorithm>
#include <cmath>

namespace isosweep::view {

Palette read_palette(const std::function<gfx::Color(const std::string& variable)>& color_of, Look look) {
  const std::string ground = look == Look::island ? "--island-" : "--board-";
  Palette palette{
      .backdrop = color_of("--backdrop"),
      .block_top = color_of(ground + "block-top"),
      .block_edge = color_of(ground + "block-edge"),
      .block_left = color_of(ground + "block-left"),
      .block_right = color_of(ground + "block-right"),
      .flagged_top = color_of(ground + "flagged-top"),
      .distant_top = color_of(ground + "distant-top"),
      .floor = color_of(ground + "floor"),
      .empty_floor = color_of(ground + "empty-floor"),
      .finished_veil = color_of(ground + "finished-veil"),
      .grout = color_of(ground + "grout"),
      .slab_left = color_of("--board-slab-left"),
      .slab_right = color_of("--board-slab-right"),
      .shadow = color_of("--board-shadow"),
      .danger = color_of("--board-danger"),
      .hover_fill = color_of(ground + "hover-fill"),
      .hover_line = color_of(ground + "hover-line"),
      .safe = color_of("--board-safe"),
      .proof = color_of("--board-proof"),
      .look = look,
      .scenery = {color_of("--island-deep-sea"), color_of("--island-sea"), color_of("--island-shallows"),
                  color_of("--island-foam"), color_of("--island-sand"), color_of("--island-cliff"),
                  color_of("--island-meadow"), color_of("--island-grass"), color_of("--island-forest"),
                  color_of("--island-light")},
  };
  for (int number = 1; gfx::Color & color : palette.numbers) color = color_of(ground + std::to_string(number++));
  palette.scenery.wild = {color_of("--wild-meadow"), color_of("--wild-heath"), color_of("--wild-forest"),
                          color_of("--wild-hills"), color_of("--wild-mountains")};
  palette.scenery.faint_digit = color_of("--island-faint-digit");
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

gfx::Color lit(gfx::Color color, gfx::Color light) {
  const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
  return {channel(color.red, light.red), channel(color.green, light.green), channel(color.blue, light.blue),
          color.alpha};
}

gfx::Color faded(gfx::Color color, double opacity) {
  color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * std::clamp(opacity, 0.0, 1.0)));
  return color;
}

}  // namespace isosweep::view
