#pragma once

#include "core/contest/hint_search.hpp"

namespace isosweep::core {

// A move that the asker's own numbers give, if need be by trusting the flags; or else a teammate who has one. A guess
// is advised only where no lantern could say more.
HintSearch lantern_hint_search(game::PublicView view, PlayerId asker, TilePos near);

}  // namespace isosweep::core
