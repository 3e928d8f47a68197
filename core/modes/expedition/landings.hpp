#pragma once

#include "common/game/game.hpp"

// Where an expedition lands again. A landing only adds to what the team knows, so the board stays clearable whichever
// safe tile it opens; the choice is about giving newcomers work.
namespace isosweep::core {

// How many landings, the first included, a board has once so many people have been present together.
int landings_for(BoardSize size, int people);

// A 0 in an untouched sector, outwards from the first landing, from which logic goes far. Nothing if there is none.
std::optional<TilePos> choose_landing(game::PublicView view, const MineLayout& layout);

// Where to land in an untouched sector: the 0 from which logic goes farthest, or failing that the lowest number. It is
// a mine only if the sector has nothing else.
TilePos landing_in(const MineLayout& layout, TilePos sector);

}  // namespace isosweep::core
