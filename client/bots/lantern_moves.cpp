#include "client/bots/lantern_moves.hpp"

namespace isosweep::bots {

std::optional<TilePos> number_asked_for(const world::Replica& replica) {
  for (const auto& [asker, tile] : replica.game().asks) {
    if (replica.is_own_number(tile)) return tile;
  }
  return std::nullopt;
}

std::optional<TilePos> number_worth_showing(const world::Replica& replica, TileRect view) {
  const BoardSize board = replica.game().size();
  std::optional<TilePos> best;
  double most = 0;
  for_each_tile(view, [&](TilePos tile) {
    if (!replica.is_own_number(tile)) return;
    int covered = 0;
    int shared = 0;
    for_each_neighbour(board, tile, [&](TilePos near) {
      if (replica.cell(near) != Cell::covered) return;
      ++covered;
      for_each_neighbour(board, near, [&](TilePos other) {
        shared += is_lantern(replica.cell(other)) ? 2 : is_number(replica.cell(other)) ? 1 : 0;
      });
    });
    if (covered == 0 || 1.0 * shared / covered <= most) return;
    most = 1.0 * shared / covered;
    best = tile;
  });
  return best;
}

}  // namespace isosweep::bots
