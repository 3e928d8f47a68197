#include "client/view/palette.hpp"

#include <algorithm>
#include <cmath>

namespace isosweep::view {
namespace {

sf::Color hex(sf::Uint32 rgb, sf::Uint8 alpha = 255) { return sf::Color(rgb << 8U | alpha); }

}  // namespace

const Palette& dark_palette() {
  static const Palette palette{
      .block_top = hex(0x4c9ab0),
      .block_edge = hex(0x93d2dc),
      .block_left = hex(0x39728a),
      .block_right = hex(0x264f68),
      .floor = hex(0x354450),
      .empty_floor = hex(0x293640),
      .grout = hex(0x1c262e),
      .slab_left = hex(0x33424e),
      .slab_right = hex(0x25313b),
      .shadow = hex(0x05090d, 120),
      .danger = hex(0xf0524f),
      .hover_fill = hex(0xd9b85f, 61),
      .hover_line = hex(0xffe08f),
      .safe = hex(0x7dffb0),
      .proof = hex(0xffffff),
      .numbers = {hex(0x7cc4ff), hex(0x7fe08c), hex(0xff968c), hex(0xc9a2ff), hex(0xffc061), hex(0x5fe6dc),
                  hex(0xff9fd6), hex(0xf2f5f7)},
  };
  return palette;
}

const Palette& light_palette() {
  static const Palette palette{
      .block_top = hex(0x74b98a),
      .block_edge = hex(0xc4ecc6),
      .block_left = hex(0x54996f),
      .block_right = hex(0x3a7659),
      .floor = hex(0xfdf7e7),
      .empty_floor = hex(0xf1e7cf),
      .grout = hex(0xd9caa8),
      .slab_left = hex(0xb89f78),
      .slab_right = hex(0x957d5c),
      .shadow = hex(0x2c2410, 70),
      .danger = hex(0xe0403c),
      .hover_fill = hex(0xffd75e, 90),
      .hover_line = hex(0x7a4b00),
      .safe = hex(0x00592b),
      .proof = hex(0x1746c8),
      .numbers = {hex(0x1a5fd0), hex(0x1d7a34), hex(0xcc2b2b), hex(0x6a35b8), hex(0x9a4a00), hex(0x00777d),
                  hex(0xb01e78), hex(0x23282d)},
  };
  return palette;
}

const Palette& contrast_palette() {
  static const Palette palette{
      .block_top = hex(0xaab4be),
      .block_edge = hex(0xffffff),
      .block_left = hex(0x707a85),
      .block_right = hex(0x49515a),
      .floor = hex(0x000000),
      .empty_floor = hex(0x000000),
      .grout = hex(0x3a3f45),
      .slab_left = hex(0x8a929b),
      .slab_right = hex(0x5d646c),
      .shadow = hex(0x000000, 0),
      .danger = hex(0xff3b30),
      .hover_fill = hex(0xffee00, 70),
      .hover_line = hex(0xffee00),
      .safe = hex(0x00ff7b),
      .proof = hex(0x00e5ff),
      .numbers = {hex(0x8fd3ff), hex(0x6dff85), hex(0xff9d94), hex(0xe0bcff), hex(0xffd54a), hex(0x4dfff0),
                  hex(0xffb0e6), hex(0xffffff)},
  };
  return palette;
}

sf::Color ink_color() { return hex(0x10161b); }

sf::Color player_color(int index) {
  static constexpr std::array<sf::Uint32, 10> colors{0xff7a66, 0xffd24d, 0xc9a0ff, 0x9cec6a, 0xff9ad0,
                                                     0x7fe9ff, 0xffa94d, 0xf3f0e6, 0x5cf0c0, 0xa3b4ff};
  return hex(colors[static_cast<std::size_t>(index) % colors.size()]);
}

sf::Color mix(sf::Color from, sf::Color to, double share) {
  const auto channel = [share](int a, int b) { return static_cast<sf::Uint8>(a + (b - a) * share); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

sf::Color faded(sf::Color color, double opacity) {
  color.a = static_cast<sf::Uint8>(std::lround(color.a * std::clamp(opacity, 0.0, 1.0)));
  return color;
}

}  // namespace isosweep::view
