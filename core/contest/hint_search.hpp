#pragma once

#include <functional>
#include <variant>

#include "common/game/public_view.hpp"
#include "common/solver/hint.hpp"
#include "proto/error.hpp"
#include "proto/events.hpp"

namespace isosweep::core {

struct Advice {
  TilePos tile;  // where it is counted
  proto::Event event;
};
using HintOutcome = std::variant<Advice, proto::Error>;
// It holds a copy of what it needs, so that it can run in a job.
using HintSearch = std::function<HintOutcome()>;

// On a board whose numbers everyone sees.
HintSearch common_hint_search(game::PublicView view, TilePos near);
// What the solver is given to judge a tile by: the whole board, or a window on a large one.
solver::Position position_around(game::PublicView view, TilePos tile);

proto::HintGiven hint_event(const solver::Hint& hint);

}  // namespace isosweep::core
