#pragma once

#include <SFML/Graphics/Color.hpp>
#include <array>

#include "common/board/play.hpp"

namespace isosweep::view {

// The board's colours in one theme. The light comes from the upper left.
struct Palette {
  sf::Color block_top;
  sf::Color block_edge;
  sf::Color block_left;
  sf::Color block_right;
  sf::Color floor;  // under a number
  sf::Color empty_floor;
  sf::Color grout;  // between tiles
  sf::Color slab_left;
  sf::Color slab_right;
  sf::Color shadow;
  sf::Color danger;
  sf::Color hover_fill;
  sf::Color hover_line;
  sf::Color safe;
  sf::Color proof;
  std::array<sf::Color, 8> numbers;  // for 1 to 8
};

const Palette& dark_palette();
const Palette& light_palette();
const Palette& contrast_palette();

// Outlines, and text on a player's colour, in every theme.
sf::Color ink_color();
sf::Color player_color(int index);

sf::Color mix(sf::Color from, sf::Color to, double share);
sf::Color faded(sf::Color color, double opacity);

}  // namespace isosweep::view
