#pragma once

#include <optional>

#include "client/world/replica.hpp"

// Which of its numbers a bot gives up in Lanterns.
namespace isosweep::bots {

// One of its own that a teammate is waiting for.
std::optional<TilePos> number_asked_for(const world::Replica& replica);

// Of its own in the view that touch a covered tile, the one that shares most of them with other numbers and lanterns.
std::optional<TilePos> number_worth_showing(const world::Replica& replica, TileRect view);

}  // namespace isosweep::bots
