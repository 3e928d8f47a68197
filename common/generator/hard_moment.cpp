#include "common/generator/hard_moment.hpp"

#include <algorithm>
#include <utility>

#include "common/solver/odds.hpp"

namespace isosweep::solver {
namespace {

constexpr std::int64_t moment_budget = 100'000;

// The mines are counted within the window only.
Position position_in(const TileGrid& grid, TileRect window) {
  Position position{grid.size(), 0, VisibleArea(window)};
  for_each_tile(window, [&](TilePos tile) {
    const TileGrid::Index index = grid.index(tile);
    position.mines += grid.holds_mine(index) ? 1 : 0;
    if (grid.has(index, TileGrid::covered)) return;
    int around = 0;
    for (const TileGrid::Index row : {index - grid.stride(), index, index + grid.stride()}) {
      for (TileGrid::Index other = row - 1; other <= row + 1; ++other) around += grid.holds_mine(other) ? 1 : 0;
    }
    position.area[tile] = grid.holds_mine(index) ? Cell::hit_mine : number_cell(around);
  });
  return position;
}

}  // namespace

Position position_of(const TileGrid& grid) { return position_in(grid, grid.size().rect()); }

bool proves_safe_tile(const TileGrid& grid, TileRect window) {
  Puzzle puzzle = read_puzzle(position_in(grid, intersection(window, grid.size().rect())));
  puzzle.mines_left = std::nullopt;
  const Odds odds = compute_odds(puzzle, moment_budget).value();
  for (std::size_t unknown = 0; unknown < puzzle.unknowns.size(); ++unknown) {
    if (odds.unknowns[unknown].certainty == Certainty::safe && window.contains(puzzle.unknowns[unknown])) return true;
  }
  return false;
}

std::optional<HardMoment> find_hard_moment(const TileGrid& grid) {
  Puzzle puzzle = read_puzzle(position_of(grid));
  const std::optional<int> total = std::exchange(puzzle.mines_left, std::nullopt);
  const Odds by_numbers = compute_odds(puzzle, moment_budget).value();
  const auto is_safe = [](const TileOdds& tile) { return tile.certainty == Certainty::safe; };
  if (std::none_of(by_numbers.unknowns.begin(), by_numbers.unknowns.end(), is_safe)) return std::nullopt;

  puzzle.mines_left = total;
  const Odds with_total = compute_odds(puzzle, moment_budget).value();
  if (!with_total.exact || with_total.interior.certainty != Certainty::open) return std::nullopt;
  HardMoment moment{{}, std::move(puzzle.unknowns)};
  for (std::size_t unknown = 0; unknown < moment.frontier.size(); ++unknown) {
    const Certainty certainty = by_numbers.unknowns[unknown].certainty;
    if (certainty != with_total.unknowns[unknown].certainty) return std::nullopt;
    if (certainty != Certainty::open) moment.proven.push_back(moment.frontier[unknown]);
  }
  return moment;
}

std::optional<int> count_hard_moments(const MineLayout& layout, TileRect clearing) {
  Deducer deducer(layout);
  for_each_tile(clearing, [&](TilePos tile) { deducer.grant(tile); });
  int moments = 0;
  for (; !deducer.deduce_until(layout.size().tiles() - layout.mines()); ++moments) {
    const auto moment = find_hard_moment(deducer.grid());
    if (!moment) return std::nullopt;
    for (const TilePos tile : moment->proven) deducer.grant(tile);
  }
  return moments;
}

}  // namespace isosweep::solver
