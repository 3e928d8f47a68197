#pragma once

#include <functional>

#include "client/view/paint/canvas.hpp"
#include "client/view/paint/palette.hpp"

namespace isosweep::view {

// Rasterises a bold digit, or a question mark, whose ink is about `height` pixels tall. A glyph without coverage
// means that the font cannot be read.
using DigitSource = std::function<Glyph(char digit, double height)>;

// The values 0 to 8 are floors with that number.
enum class Sprite : std::uint8_t {
  empty_floor = 0,
  scorched_floor = 9,
  block,
  low_block,
  pressed_block,
  flagged_block,
  distant_block,
  left_border,  // of a sector, along the edges at the back
  right_border,
  question_mark,
  pole,
  pennant,  // white, to be tinted
  mine,
  cross,
  finished_one,  // and seven more
};
inline constexpr std::size_t sprite_count = static_cast<std::size_t>(Sprite::finished_one) + 8;

constexpr Sprite floor_sprite(int number, bool finished) {
  return static_cast<Sprite>(finished && number > 0 ? static_cast<int>(Sprite::finished_one) + number - 1 : number);
}

// No part of a tile, even of a flag that is still dropping, is drawn farther from its centre than this, in the world.
inline constexpr double tile_sprite_reach = 48;

struct SpriteStyle {
  Palette palette{};
  double zoom = 0;
  bool top_down = false;

  friend bool operator==(const SpriteStyle&, const SpriteStyle&) = default;
};

// The origin is the middle of the tile on the ground, or for what stands on a tile, of its top.
std::vector<Canvas> paint_sprites(const SpriteStyle& style, const DigitSource& digits);

}  // namespace isosweep::view
