#include "proto/fields.hpp"

namespace isosweep::proto {

GameChange difference(const GameInfo& before, const GameInfo& after) {
  const bool another_game = before.id != after.id;
  GameChange change;
  for_each_game_field(
      [&](const char*, Range, auto& changed, const auto& old_value, const auto& new_value) {
        if (another_game || old_value != new_value) changed = new_value;
      },
      change, before, after);
  if (another_game) change.id = after.id;
  if (another_game || before.rules != after.rules) change.rules = after.rules;
  if (change.phase || change.paused || change.race || change.team) change.elapsed_ms = after.elapsed_ms;
  if (change.race && (another_game || before.countdown_ms != after.countdown_ms))
    change.countdown_ms = after.countdown_ms;
  if (another_game || before.start != after.start) change.start = after.start;
  return change;
}

void apply_change(GameInfo& game, const GameChange& change) {
  if (change.id && *change.id != game.id) game = {.id = *change.id};
  game.rules = change.rules.value_or(game.rules);
  for_each_game_field([](const char*, Range, auto& value, const auto& changed) { value = changed.value_or(value); },
                      game, change);
  game.elapsed_ms = change.elapsed_ms.value_or(game.elapsed_ms);
  game.countdown_ms = change.countdown_ms.value_or(game.countdown_ms);
  if (change.start) game.start = change.start;
}

}  // namespace isosweep::proto
