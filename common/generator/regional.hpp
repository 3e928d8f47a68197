#pragma once

#include <optional>

#include "common/board/mine_layout.hpp"
#include "common/generator/generate.hpp"
#include "common/generator/generation_watch.hpp"
#include "common/generator/random_stream.hpp"

namespace isosweep::solver {

// Lays exactly the request's mines outside the clearing, each region of its landscape at its own density. Nothing if
// interrupted.
std::optional<MineLayout> scatter_by_region(const BoardRequest& request, TileRect clearing, RandomStream& random,
                                            const GenerationWatch& watch);

}  // namespace isosweep::solver
