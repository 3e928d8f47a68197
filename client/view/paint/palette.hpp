#pragma once

#include <array>
#include <functional>
#include <string>

#include "client/gfx/color.hpp"
#include "common/board/play.hpp"

namespace isosweep::view {

// An island in a sea, or a bare slab.
enum class Look : std::uint8_t { plain, island };

struct SceneryColors {
  gfx::Color deep_sea;
  gfx::Color sea;
  gfx::Color shallows;
  gfx::Color foam;
  gfx::Color sand;
  gfx::Color cliff;
  gfx::Color meadow;
  gfx::Color grass;
  gfx::Color forest;
  gfx::Color light;                  // falls on trees, houses, roads and fields
  std::array<gfx::Color, 5> wild{};  // covered land, by region
  gfx::Color faint_digit{};          // on settled ground

  friend bool operator==(const SceneryColors&, const SceneryColors&) = default;
};

// The board's colours in one theme. The light comes from the upper left.
struct Palette {
  gfx::Color backdrop;
  gfx::Color block_top;
  gfx::Color block_edge;
  gfx::Color block_left;
  gfx::Color block_right;
  gfx::Color flagged_top;
  gfx::Color distant_top;    // of a block that is out of reach
  gfx::Color floor;          // under a number
  gfx::Color empty_floor;    // and under a finished number
  gfx::Color finished_veil;  // lies over a finished number
  gfx::Color grout;          // between tiles
  gfx::Color slab_left;
  gfx::Color slab_right;
  gfx::Color shadow;
  gfx::Color danger;
  gfx::Color hover_fill;
  gfx::Color hover_line;
  gfx::Color safe;
  gfx::Color proof;
  std::array<gfx::Color, 8> numbers{};  // for 1 to 8
  Look look = Look::plain;
  SceneryColors scenery{};

  friend bool operator==(const Palette&, const Palette&) = default;
};

// From the theme's style sheet, which has a variable for each, such as --board-block-top. The island has its own
// for the ground and the blocks, such as --island-block-top.
Palette read_palette(const std::function<gfx::Color(const std::string& variable)>& color_of, Look look = Look::plain);

// Outlines, and text on a player's colour, in every theme.
gfx::Color ink_color();
gfx::Color player_color(int index);

// A number with nothing left to open.
gfx::Color finished_color(const Palette& palette, int number);

gfx::Color mix(gfx::Color from, gfx::Color to, double share);
// Under a light of that colour.
gfx::Color lit(gfx::Color color, gfx::Color light);
gfx::Color faded(gfx::Color color, double opacity);

}  // namespace isosweep::view
