#pragma once

#include <optional>

#include "common/generator/deducer.hpp"
#include "common/generator/generation_watch.hpp"
#include "common/generator/random_stream.hpp"

namespace isosweep::solver {

// Moves mines, keeping their number, until easy or normal logic can clear the board from the clearing. That must be the
// only safe tile, or a 0 with its neighbours; and a board two tiles across needs an even number of mines. Nothing if
// interrupted, or if a fixed amount of work for each tile was not enough.
std::optional<MineLayout> remove_guesses(MineLayout layout, TileRect clearing, Logic logic, RandomStream& random,
                                         GenerationWatch& watch);

// The same for the rest of a game that has been played so far, in one short pass. It may end with too many mines.
std::optional<MineLayout> remove_later_guesses(Deducer played, int mines, RandomStream& random, GenerationWatch& watch);

}  // namespace isosweep::solver
