#pragma once

#include "common/board/logic.hpp"
#include "common/generator/random_stream.hpp"
#include "common/generator/tile_grid.hpp"

namespace isosweep::solver {

// A change to covered tiles after which a stuck number proves something, alone or with another.
struct Repair {
  TileGrid::Index number = 0;
  TileMask flips = 0;  // around the number
  int cost = 0;
};

// The cheapest repair has few flips, adds about as many mines as the board is short of (a negative shortage is a
// surplus), does not heap mines together, and changes no locked tile. For easy logic the number must prove it alone.
Repair cheapest_repair(const TileGrid& grid, TileGrid::Index number, int mine_shortage, Logic logic,
                       RandomStream& random);

}  // namespace isosweep::solver
