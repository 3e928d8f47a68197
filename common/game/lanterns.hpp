#pragma once

#include "common/game/components.hpp"

// The rules of Lanterns: who is at the table, who holds each number, and what is asked of whom.
namespace isosweep::game {

// A holder's move within so many tiles of a number answers the asks about it.
inline constexpr int answering_reach = 2;

// As changed so far in this step.
bool is_hidden_from(const ecs::World& world, PlayerTile look);

void apply_table_command(ecs::World& world, const Command& command);
// Deals the numbers that are newly open, row by row and in turn, so that only which tiles are open decides it.
void deal_numbers(ecs::World& world);
// After a click that changed something.
void answer_asks(ecs::World& world, PlayerTile click);

}  // namespace isosweep::game
