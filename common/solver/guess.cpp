#include "common/solver/guess.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "common/solver/endgame.hpp"

namespace isosweep::solver {
namespace {

// Of the safety of the next move, the share that comes from its second-best tile: one way out is worth less than two.
constexpr double second_choice_weight = 0.2;
// How much more a position with a safe tile is worth than its next move alone says.
constexpr double progress_bonus = 0.05;
constexpr std::size_t most_candidates = 12;

struct Candidate {
  TilePos tile;
  double safety = 0;
  int covered_neighbours = 0;
};

int neighbours_showing(const Position& position, TilePos tile, Cell cell) {
  int count = 0;
  for_each_neighbour(position.board, tile, [&](TilePos other) { count += position.area[other] == cell ? 1 : 0; });
  return count;
}

// Safest first. Tiles whose neighbours all have the interior's odds differ only in how many they have, so one of
// each such kind is enough.
std::vector<Candidate> list_candidates(const Position& position, const std::vector<RatedTile>& tiles,
                                       const Odds& odds) {
  const TileRect board = position.board.rect();
  std::vector<bool> special(static_cast<std::size_t>(board.area()));
  for (const auto& [tile, chances] : tiles) {
    if (chances.mine_chance == odds.interior.mine_chance || chances.certainty != Certainty::open) continue;
    for_each_tile(intersection(rect_of(tile).grown(1), board),
                  [&](TilePos other) { special[board.index(other)] = true; });
  }
  std::vector<Candidate> candidates;
  std::array<bool, 9> plain_kind_listed{};
  for (const auto& [tile, chances] : tiles) {
    if (chances.certainty != Certainty::open) continue;
    const int covered = neighbours_showing(position, tile, Cell::covered);
    if (!special[board.index(tile)] && std::exchange(plain_kind_listed[covered], true)) continue;
    candidates.push_back({tile, 1 - chances.mine_chance, covered});
  }
  const auto rank = [](const Candidate& candidate) {
    return std::tuple(-std::llround(candidate.safety * 1e9), candidate.covered_neighbours);
  };
  std::stable_sort(candidates.begin(), candidates.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  return candidates;
}

double prospects(const Puzzle& puzzle, const Odds& odds) {
  double best = 0;
  double second = 0;
  const auto note = [&](const TileOdds& tile) {
    second = std::max(second, std::min(best, 1 - tile.mine_chance));
    best = std::max(best, 1 - tile.mine_chance);
  };
  for (const TileOdds& tile : odds.unknowns) note(tile);
  for (int tile = 0; tile < std::min(puzzle.interior, 2); ++tile) note(odds.interior);
  const bool progress = best == 1 || best == 0;  // with only mines left, the game is won
  return progress ? 1 + progress_bonus : best + second_choice_weight * (second - best);
}

// The prospects after each number that the tile may show, weighted by its chance. Gives up on a tile that cannot
// reach the score to beat.
double look_ahead(Position& position, const Candidate& candidate, Count layouts, double to_beat) {
  constexpr double negligible = 1e-9;
  const int known_mines = neighbours_showing(position, candidate.tile, Cell::hit_mine);
  double score = 0;
  double unexplored = candidate.safety;
  for (int more = 0; more <= candidate.covered_neighbours; ++more) {
    if (unexplored < negligible || score + unexplored * (1 + progress_bonus) <= to_beat) break;
    position.area[candidate.tile] = number_cell(known_mines + more);
    const Puzzle puzzle = read_puzzle(position);
    const auto odds = compute_odds(puzzle);
    if (!odds || !odds->exact) continue;
    const double chance = odds->layouts.share_of(layouts);
    score += chance * prospects(puzzle, *odds);
    unexplored -= chance;
  }
  position.area[candidate.tile] = Cell::covered;
  return score;
}

}  // namespace

TilePos choose_guess(const Position& position, const std::vector<RatedTile>& tiles, const Odds& odds) {
  if (const auto perfect = perfect_guess(position, odds)) return *perfect;
  std::vector<Candidate> candidates = list_candidates(position, tiles, odds);
  TilePos best = candidates.front().tile;
  if (!odds.exact) return best;
  candidates.resize(std::min(candidates.size(), most_candidates));
  Position trial = position;
  double best_score = 0;
  for (const Candidate& candidate : candidates) {
    const double score = look_ahead(trial, candidate, odds.layouts, best_score);
    if (score <= best_score + 1e-12) continue;
    best_score = score;
    best = candidate.tile;
  }
  return best;
}

}  // namespace isosweep::solver
