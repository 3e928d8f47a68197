#include "common/generator/clearable.hpp"

#include "common/generator/deducer.hpp"
#include "common/generator/hard_moment.hpp"
#include "common/solver/odds.hpp"

namespace isosweep::solver {
namespace {

// Whether moving the mine to the safe tile next to it leaves every other number as it is.
bool swap_is_invisible(const MineLayout& layout, TilePos mine, TilePos safe) {
  const TileRect near_mine = rect_of(mine).grown(1);
  const TileRect near_safe = rect_of(safe).grown(1);
  const TileRect both = intersection(bounding(near_mine, near_safe), layout.size().rect());
  for (int y = both.y; y < both.bottom(); ++y) {
    for (int x = both.x; x < both.right(); ++x) {
      if (near_mine.contains({x, y}) != near_safe.contains({x, y}) && !layout.is_mine({x, y})) return false;
    }
  }
  return true;
}

// Nearly every large random board has one, and finding it is much quicker than playing up to it.
bool has_coin_flip(const MineLayout& layout, TilePos start) {
  bool found = false;
  for_each_tile(layout.size().rect(), [&](TilePos mine) {
    if (found || !layout.is_mine(mine)) return;
    for_each_neighbour(layout.size(), mine, [&](TilePos safe) {
      found = found || (safe != start && !layout.is_mine(safe) && swap_is_invisible(layout, mine, safe));
    });
  });
  return found;
}

}  // namespace

std::optional<bool> clearable_without_guess(const MineLayout& layout, TilePos start) {
  // Each deep look reads the whole board.
  constexpr int most_tiles_to_read = 4 * max_board_tiles;
  if (layout.is_mine(start)) return false;
  const int safe_tiles = layout.size().tiles() - layout.mines();
  Deducer deducer(layout);
  deducer.grant(start);
  if (deducer.deduce_until(safe_tiles)) return true;
  if (has_coin_flip(layout, start)) return false;

  for (int looks = most_tiles_to_read / layout.size().tiles(); looks > 0; --looks) {
    const Position position = position_of(deducer.grid());
    const Puzzle puzzle = read_puzzle(position);
    const Odds odds = compute_odds(puzzle).value();
    const int revealed_before = deducer.revealed();
    for (const auto& [tile, chances] : rate_tiles(position, puzzle, odds)) {
      if (chances.certainty != Certainty::open) deducer.grant(tile);
    }
    if (deducer.deduce_until(safe_tiles)) return true;
    if (deducer.revealed() == revealed_before) return odds.exact ? std::optional(false) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace isosweep::solver
