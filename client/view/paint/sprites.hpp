#pragma once

#include <functional>

#include "client/view/paint/canvas.hpp"
#include "client/view/paint/palette.hpp"
#include "proto/limits.hpp"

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
  mine,
  cross,
  lantern,
  holder_frame,                                         // white, to be tinted
  pennant,                                              // likewise, and one for each player's colour
  lantern_light = pennant + proto::player_colors,       // likewise
  finished_one = lantern_light + proto::player_colors,  // and seven more
  faint_one = finished_one + 8,                         // likewise, with no floor
};
inline constexpr std::size_t sprite_count = static_cast<std::size_t>(Sprite::faint_one) + 8;

// The pennant or the light with that colour's emblem.
constexpr Sprite player_sprite(Sprite first, int color) {
  return static_cast<Sprite>(static_cast<unsigned>(first) + static_cast<unsigned>(color) % proto::player_colors);
}

constexpr Sprite faint_sprite(int number) {
  return static_cast<Sprite>(static_cast<int>(Sprite::faint_one) + number - 1);
}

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
