#include "core/journal/dirty_state.hpp"

#include <algorithm>

#include "core/journal/errors.hpp"

namespace isosweep::core {
namespace {

template <typename Item, typename Key>
void replace_or_add(std::vector<Item>& items, Item item, Key Item::* key) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& other) { return other.*key == item.*key; });
  (found == items.end() ? items.emplace_back() : *found) = std::move(item);
}

}  // namespace

void DirtyState::add(const game::Changes& step) {
  ++steps;
  changes.status = step.status;
  changes.floods = step.floods;
  for (const game::ChunkChange& chunk : step.chunks)
    replace_or_add(changes.chunks, {chunk.position, chunk.tiles}, &game::ChunkChange::position);
  for (const game::Player& player : step.players) replace_or_add(changes.players, player, &game::Player::id);
}

DirtyState catch_up(const Rules& rules, const game::SharedLayout& layout, const std::vector<game::Step>& steps,
                    game::Snapshot& snapshot) {
  DirtyState dirty;
  game::Game game(rules, layout, snapshot);
  for (const game::Step& step : steps) {
    dirty.add(game.advance(step));
    if (dirty.changes.status.phase != Phase::playing) throw Damaged("a saved game's log does not fit its state");
  }
  snapshot.status = game.view().status();
  snapshot.floods = dirty.changes.floods;
  for (const game::ChunkChange& chunk : dirty.changes.chunks) snapshot.chunks[chunk.position] = chunk.tiles;
  for (const game::Player& player : dirty.changes.players) replace_or_add(snapshot.players, player, &game::Player::id);
  return dirty;
}

}  // namespace isosweep::core
