#pragma once

#include <span>

#include "client/world/replica.hpp"

// Where work is left, going only by what every player sees.
namespace isosweep::world {

// For these, `cells` must hold the tile's neighbours.
// A number whose neighbours are all open, but for exactly that many flags and hit mines.
bool is_finished_number(const VisibleArea& cells, BoardSize board, TilePos tile);
// An unfinished number, or a covered tile beside a number.
bool is_in_play(const VisibleArea& cells, BoardSize board, TilePos tile);

// Safe tiles that are still covered.
int tiles_left(const proto::GameInfo& game);

struct PlaceSearch {
  TilePos from;
  std::size_t limit = 1;
  std::span<const TilePos> skipped{};  // with the tiles close to them
  TileRect within{0, 0, max_board_side, max_board_side};
};

// Unfinished places, nearest first and a few tiles apart. One is a number with more closed neighbours than mines, so
// flags, right or wrong, make no difference; or it is a covered tile that no number touches. Tiles that the replica
// lacks count as covered, unless the overview has their block as done.
std::vector<TilePos> unfinished_places(const Replica& replica, const PlaceSearch& search);

}  // namespace isosweep::world
