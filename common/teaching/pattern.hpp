#pragma once

#include "common/solver/hint.hpp"
#include "common/teaching/lesson.hpp"

namespace isosweep::teaching {

// The one tag that every argument with this reason has.
std::string kind_tag(HintReason reason);

// The numbers that the argument is about, each once. The rest of a proof only vouches for the flags beside them.
std::vector<TilePos> numbers_argued_from(const solver::Hint& hint);

// The area must hold those numbers and their neighbours.
Tags tags_of(const VisibleArea& area, const solver::Hint& hint);

// Those that may be mines, flagged or not.
std::vector<TilePos> unknowns_around(const VisibleArea& area, TilePos tile);
std::vector<TilePos> unknowns_shared(const VisibleArea& area, TilePos a, TilePos b);

}  // namespace isosweep::teaching
