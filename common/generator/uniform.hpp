#pragma once

#include <optional>

#include "common/generator/generation_watch.hpp"
#include "common/generator/random_stream.hpp"

namespace isosweep::solver {

// The start with its neighbours if the mines fit elsewhere, and otherwise the start alone.
TileRect start_clearing(BoardSize size, int mines, TilePos start);

// Every layout with no mine in the clearing is equally likely. Nothing if interrupted.
std::optional<MineLayout> scatter_mines(BoardSize size, int mines, TileRect clearing, RandomStream& random,
                                        const GenerationWatch& watch);

}  // namespace isosweep::solver
