#include "common/teaching/drill.hpp"

#include <algorithm>

#include "common/solver/odds.hpp"
#include "common/teaching/pattern.hpp"

namespace isosweep::teaching {
namespace {

using Moves = std::vector<solver::Hint>;

constexpr std::size_t most_targets = 6;
constexpr std::size_t fewest_chorded = 3;
// Between the best guess and the next.
constexpr double clear_lead = 0.1;

// A board that is left to chance is mirrored at random too.
Drill deal(const DrillPlan& plan, solver::RandomStream& random) {
  const BoardSize size{static_cast<int>(plan.board.at(0).size()), static_cast<int>(plan.board.size())};
  const int mirrors = plan.percent > 0 ? random.below(4) : 0;
  const auto symbol = [&](TilePos tile) {
    return plan.board.at(mirrors / 2 == 0 ? tile.y : size.height - 1 - tile.y)
        .at(mirrors % 2 == 0 ? tile.x : size.width - 1 - tile.x);
  };
  Drill drill{MineLayout(size), VisibleArea(size.rect())};
  for_each_tile(size.rect(), [&](TilePos tile) {
    const char at = symbol(tile);
    drill.layout.set(tile, at == '*' || at == 'F' || at == 'M' || (at == '?' && random.below(100) < plan.percent));
    if (at == 'S' || at == 'M') drill.targets.push_back(tile);
  });
  for_each_tile(size.rect(), [&](TilePos tile) {
    if (symbol(tile) == 'F' || (symbol(tile) == 'o' && plan.percent > 0)) drill.settle(tile);
    if (symbol(tile) == 'L') drill.area[tile] = lantern_cell(1);
    if (symbol(tile) == 'o') drill.area[tile] = number_cell(drill.layout.adjacent_mines(tile));
  });
  return drill;
}

Moves single_moves(const solver::Puzzle& puzzle) {
  Moves moves;
  for (const solver::Clue& clue : puzzle.clues) {
    if (clue.mines != 0 && clue.mines != clue.unknowns.size()) continue;
    const HintReason reason = clue.mines == 0 ? HintReason::number_satisfied : HintReason::number_needs_all;
    for (const int unknown : clue.unknowns)
      moves.push_back({.tile = puzzle.unknowns[unknown], .reason = reason, .proof = {clue.tile}});
  }
  return moves;
}

// A tile is listed for each pair that settles it.
Moves pair_moves(const solver::Puzzle& puzzle) {
  Moves moves;
  for (const solver::Clue& more : puzzle.clues) {
    for (const solver::Clue& fewer : puzzle.clues) {
      const auto shared = std::count_if(more.unknowns.begin(), more.unknowns.end(),
                                        [&](int unknown) { return fewer.unknowns.contains(unknown); });
      if (shared == 0 || more.mines - fewer.mines != more.unknowns.size() - shared) continue;
      for (const solver::Clue* clue : {&more, &fewer}) {
        for (const int unknown : clue->unknowns) {
          if (more.unknowns.contains(unknown) != fewer.unknowns.contains(unknown))
            moves.push_back(
                {.tile = puzzle.unknowns[unknown], .reason = HintReason::overlap, .proof = {more.tile, fewer.tile}});
        }
      }
    }
  }
  return moves;
}

std::vector<solver::RatedTile> rated_tiles(const solver::Position& position) {
  const solver::Puzzle puzzle = solver::read_puzzle(position);
  return solver::rate_tiles(position, puzzle, solver::compute_odds(puzzle).value());
}

Moves counted_moves(const solver::Position& position) {
  Moves moves;
  for (const auto& [tile, odds] : rated_tiles(position)) {
    if (odds.certainty != solver::Certainty::open) moves.push_back(solver::explain_tile(position, tile).value());
  }
  return moves;
}

// All those of the simplest kind that there is.
Moves simplest_moves(const Drill& drill, const Lesson& lesson) {
  const solver::Puzzle puzzle = solver::read_puzzle(drill.position(false));
  Moves moves = single_moves(puzzle);
  if (moves.empty()) moves = pair_moves(puzzle);
  if (moves.empty()) moves = counted_moves(drill.position(false));
  if (moves.empty() && lesson.total) moves = counted_moves(drill.position(true));
  return moves;
}

bool uses_idea(const VisibleArea& area, const solver::Hint& move, const Lesson& lesson) {
  if (!lesson.needs.contains(kind_tag(move.reason))) return false;
  const Lesson* named = lesson_for(tags_of(area, move));
  return named != nullptr && named->needs == lesson.needs;
}

// Returns the moves that it stopped at.
Moves play_other_ideas(Drill& drill, const Lesson& lesson) {
  while (true) {
    const VisibleArea before = drill.position(false).area;
    const VisibleArea shown = drill.area;
    Moves moves = simplest_moves(drill, lesson);
    for (const solver::Hint& move : moves) {
      if (!uses_idea(before, move, lesson)) drill.settle(move.tile);
    }
    if (drill.area == shown) return moves;
  }
}

// Those of the one number that opens most, if another opens fewer.
std::vector<TilePos> best_chord(const VisibleArea& area, const Moves& moves) {
  std::vector<TilePos> best;
  for (const solver::Hint& move : moves) {
    std::vector<TilePos> opened = unknowns_around(area, move.proof.front());
    if (opened.size() > best.size()) best = std::move(opened);
  }
  const bool has_worse = std::any_of(moves.begin(), moves.end(), [&](const solver::Hint& move) {
    return unknowns_around(area, move.proof.front()).size() < best.size();
  });
  return best.size() >= fewest_chorded && has_worse ? best : std::vector<TilePos>();
}

// Only if they stand out, and chance has left them all safe.
std::vector<TilePos> best_guesses(const Drill& drill) {
  const std::vector<solver::RatedTile> tiles = rated_tiles(drill.position(true));
  double least = 1;
  for (const solver::RatedTile& rated : tiles) least = std::min(least, rated.odds.mine_chance);
  std::vector<TilePos> best;
  for (const auto& [tile, odds] : tiles) {
    if (odds.mine_chance >= least + clear_lead) continue;
    if (odds.mine_chance > least + 1e-9 || drill.layout.is_mine(tile)) return {};
    best.push_back(tile);
  }
  return 2 * best.size() <= tiles.size() ? best : std::vector<TilePos>();
}

std::vector<TilePos> targets_among(const Drill& drill, const Moves& moves, const Lesson& lesson,
                                   const DrillPlan& plan) {
  if (lesson.needs.contains(kind_tag(HintReason::best_odds))) return best_guesses(drill);
  const VisibleArea area = drill.position(false).area;
  if (plan.gesture == "chord") return best_chord(area, moves);
  std::set<TilePos> targets;
  for (const solver::Hint& move : moves) {
    const Tags tags = tags_of(area, move);
    if (std::includes(tags.begin(), tags.end(), plan.only.begin(), plan.only.end())) targets.insert(move.tile);
  }
  return {targets.begin(), targets.end()};
}

}  // namespace

solver::Position Drill::position(bool total_counts) const {
  return solver::trusting_flags({layout.size(), layout.mines(), area, total_counts});
}

void Drill::settle(TilePos tile) {
  if (area[tile] != Cell::covered) return;
  area[tile] = layout.is_mine(tile) ? Cell::flagged : number_cell(layout.adjacent_mines(tile));
  if (area[tile] == Cell::zero) for_each_neighbour(layout.size(), tile, [this](TilePos other) { settle(other); });
}

std::optional<Drill> try_drill(const Lesson& lesson, const DrillPlan& plan, solver::RandomStream& random) {
  Drill drill = deal(plan, random);
  if (!drill.targets.empty()) return drill;
  const Moves moves = play_other_ideas(drill, lesson);
  int covered = 0;
  for_each_tile(drill.area.rect(), [&](TilePos tile) { covered += drill.area[tile] == Cell::covered ? 1 : 0; });
  if (covered > plan.most_covered) return std::nullopt;
  drill.targets = targets_among(drill, moves, lesson, plan);
  // With nothing else covered there would be nothing to find.
  if (drill.targets.empty() || drill.targets.size() > most_targets || std::ssize(drill.targets) == covered)
    return std::nullopt;
  return drill;
}

}  // namespace isosweep::teaching
