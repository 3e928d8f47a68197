#include "client/bots/bot_scout.hpp"

#include <limits>

namespace isosweep::bots {
namespace {

constexpr int untouched_block = 0;
constexpr int finished_block = 9;

}  // namespace

proto::OverviewWindow BotScout::window_for(BoardSize board) {
  proto::OverviewWindow window;
  for (const int scale : proto::overview_scales) {
    window = {scale, block_grid(board, scale)};
    if (std::max(window.blocks.width, window.blocks.height) <= proto::max_overview_side) break;
  }
  return window;
}

std::optional<TilePos> BotScout::next_place(const world::Replica& replica, TilePos near) const {
  const BoardSize board = replica.game().size();
  const proto::OverviewWindow window = window_for(board);
  const int scale = window.scale;
  std::vector<int> progress;
  progress.reserve(window.blocks.area());
  for_each_tile(window.blocks, [&](TilePos block) {
    progress.push_back(replica.progress_at({block.x * scale, block.y * scale}, scale));
  });
  const auto progress_of = [&](TilePos block) { return progress[window.blocks.index(block)]; };

  std::optional<TilePos> best;
  int least = std::numeric_limits<int>::max();
  for_each_tile(window.blocks, [&](TilePos block) {
    const TilePos middle{std::min(block.x * scale + scale / 2, board.width - 1),
                         std::min(block.y * scale + scale / 2, board.height - 1)};
    const int distance = std::abs(middle.x - near.x) + std::abs(middle.y - near.y);
    if (distance >= least || progress_of(block) == finished_block) return;
    bool reached = progress_of(block) != untouched_block;
    for_each_neighbour({window.blocks.width, window.blocks.height}, block,
                       [&](TilePos other) { reached = reached || progress_of(other) == finished_block; });
    const auto seen = reached ? barren_.find(block) : barren_.end();
    if (!reached || (seen != barren_.end() && seen->second == progress_of(block))) return;
    best = middle;
    least = distance;
  });
  return best;
}

void BotScout::found_barren(const world::Replica& replica, TileRect tiles) {
  const BoardSize board = replica.game().size();
  const int scale = window_for(board).scale;
  for_each_tile({tiles.x / scale, tiles.y / scale, tiles.width / scale + 2, tiles.height / scale + 2},
                [&](TilePos block) {
                  const TileRect own = intersection({block.x * scale, block.y * scale, scale, scale}, board.rect());
                  // The numbers that settle a block may lie just outside it.
                  const TileRect around = intersection(own.grown(8), board.rect());
                  if (!own.empty() && intersection(around, tiles) == around)
                    barren_[block] = replica.progress_at({own.x, own.y}, scale);
                });
}

}  // namespace isosweep::bots
