#include "core/journal/dirty_state.hpp"

namespace isosweep::core {

void DirtyState::add(const game::Changes& step, const Seqs& movers) {
  ++steps;
  seqs.raise(movers);
  changes.status = step.status;
  changes.floods = step.floods;
  if (step.island) changes.island = step.island;
  if (step.table) changes.table = step.table;
  for (const game::ChunkChange& chunk : step.chunks)
    replace_or_add(changes.chunks, {chunk.position, chunk.tiles}, &game::ChunkChange::position);
  for (const game::Player& player : step.players) replace_or_add(changes.players, player, &game::Player::id);
}

}  // namespace isosweep::core
