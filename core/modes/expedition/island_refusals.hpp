#pragma once

#include <optional>

#include "core/contest/requests.hpp"
#include "core/sync/public_game.hpp"
#include "proto/error.hpp"

namespace isosweep::core {

// Why this player may not land, set that goal, pin or name. It goes by what is public alone.
std::optional<proto::Error> island_refusal(const sync::PublicGame& shown, const QueuedMove& move);

}  // namespace isosweep::core
