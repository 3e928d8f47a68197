#include "common/solver/hint.hpp"

#include <cmath>
#include <tuple>

#include "common/solver/hint_text.hpp"
#include "common/solver/odds.hpp"
#include "common/solver/proof.hpp"

namespace isosweep::solver {
namespace {

double tiles_between(TilePos a, TilePos b) { return std::hypot(a.x - b.x, a.y - b.y); }

// In tiles of distance: a player would rather look a little further than follow a harder argument, and would rather
// open a tile than flag one.
double effort_of(const CertainMove& move, TilePos near) {
  const bool single = move.reason == HintReason::number_satisfied || move.reason == HintReason::number_needs_all;
  const double argument = single ? 0 : (move.reason == HintReason::overlap ? 5 : 20);
  return tiles_between(move.tile, near) + argument + (move.mine ? 1.5 : 0);
}

std::optional<CertainMove> easiest_move(const Position& position, const Puzzle& puzzle,
                                        const std::vector<RatedTile>& tiles, TilePos near) {
  const MoveCost effort = [near](const CertainMove& move) { return effort_of(move, near); };
  auto simple = cheapest_simple_move(position, puzzle, effort);
  std::optional<CertainMove> hard;
  for (const auto& [tile, odds] : tiles) {
    const CertainMove move{tile, odds.certainty == Certainty::mine};
    if (odds.certainty == Certainty::open || (move.mine && position.area[tile] == Cell::flagged)) continue;
    if (!hard || effort(move) < effort(*hard)) hard = move;
  }
  if (!hard || (simple && effort(*simple) <= effort(*hard))) return simple;
  return with_proof(puzzle, *hard, position.budget);
}

std::optional<Hint> safest_guess(const Position& position, const std::vector<RatedTile>& tiles, bool exact,
                                 TilePos near) {
  // Chances that differ only by rounding are equal.
  const auto rank = [&](const RatedTile& rated) {
    return std::tuple(std::llround(rated.odds.mine_chance * 1e10), position.area[rated.tile] == Cell::flagged,
                      tiles_between(rated.tile, near));
  };
  const RatedTile* best = nullptr;
  for (const RatedTile& rated : tiles) {
    if (rated.odds.certainty == Certainty::open && (best == nullptr || rank(rated) < rank(*best))) best = &rated;
  }
  if (best == nullptr) return std::nullopt;
  return Hint{.tile = best->tile, .mine_chance = best->odds.mine_chance, .exact = exact};
}

std::vector<TilePos> rightly_flagged(const Position& position, const std::vector<RatedTile>& tiles) {
  std::vector<TilePos> flags;
  for (const auto& [tile, odds] : tiles) {
    if (odds.certainty == Certainty::mine && position.area[tile] == Cell::flagged) flags.push_back(tile);
  }
  return flags;
}

// What a player can take for granted: the mines that they have rightly flagged, and those that single numbers show.
std::vector<TilePos> evident_mines(const Position& position, const Puzzle& puzzle,
                                   const std::vector<RatedTile>& tiles) {
  std::vector<TilePos> mines = rightly_flagged(position, tiles);
  const std::vector<Certainty> settled = split_frontier(puzzle).value().settled;
  for (std::size_t unknown = 0; unknown < settled.size(); ++unknown) {
    const TilePos tile = puzzle.unknowns[unknown];
    if (settled[unknown] == Certainty::mine && position.area.rect().contains(tile) &&
        position.area[tile] != Cell::flagged)
      mines.push_back(tile);
  }
  return mines;
}

Hint hint_for(CertainMove move, std::vector<Consequence> refutation) {
  std::for_each(refutation.rbegin(), refutation.rend(), [&](const Consequence& step) {
    const auto number = std::find(move.proof.begin(), move.proof.end(), step.number);
    std::rotate(move.proof.begin(), number, number + 1);
  });
  return {.tile = move.tile,
          .advice = move.mine ? HintAdvice::mine : HintAdvice::safe,
          .reason = move.reason,
          .proof = std::move(move.proof),
          .refutation = std::move(refutation),
          .mine_chance = move.mine ? 1. : 0.};
}

}  // namespace

std::optional<Hint> find_hint(const Position& position, TilePos near) {
  const Puzzle puzzle = read_puzzle(position);
  const auto odds = compute_odds(puzzle, position.budget);
  if (!odds) return std::nullopt;
  const std::vector<RatedTile> tiles = rate_tiles(position, puzzle, *odds);
  auto move = easiest_move(position, puzzle, tiles, near);
  std::vector<Consequence> refutation;
  if (move && move->reason == HintReason::combination) {
    refutation = refute_opposite(puzzle, *move, rightly_flagged(position, tiles));
  }
  auto hint =
      move ? hint_for(std::move(*move), std::move(refutation)) : safest_guess(position, tiles, odds->exact, near);
  if (hint) hint->text = explain(*hint, position);
  return hint;
}

std::optional<Hint> explain_tile(const Position& position, TilePos tile) {
  const Puzzle puzzle = read_puzzle(position);
  const auto odds = compute_odds(puzzle, position.budget);
  if (!odds) return std::nullopt;
  const std::vector<RatedTile> tiles = rate_tiles(position, puzzle, *odds);
  const auto rated =
      std::find_if(tiles.begin(), tiles.end(), [tile](const RatedTile& each) { return each.tile == tile; });
  if (rated == tiles.end()) return std::nullopt;
  if (rated->odds.certainty == Certainty::open)
    return Hint{.tile = tile, .mine_chance = rated->odds.mine_chance, .exact = odds->exact};

  std::vector<TilePos> known = evident_mines(position, puzzle, tiles);
  std::erase(known, tile);
  Position flagged = position;
  flagged.area[tile] = Cell::covered;
  for (const TilePos mine : known) flagged.area[mine] = Cell::flagged;
  auto move =
      cheapest_simple_move(flagged, puzzle, [tile](const CertainMove& each) { return each.tile == tile ? 0 : 1; });
  if (!move || move->tile != tile)
    move = with_proof(puzzle, {tile, rated->odds.certainty == Certainty::mine}, position.budget);
  Hint hint = hint_for(*move, move->reason == HintReason::combination ? refute_opposite(puzzle, *move, known)
                                                                      : std::vector<Consequence>());
  std::copy_if(known.begin(), known.end(), std::back_inserter(hint.unflagged),
               [&](TilePos mine) { return position.area[mine] != Cell::flagged; });
  return hint;
}

std::optional<bool> safe_move_exists(const Position& position) {
  const Puzzle puzzle = read_puzzle(position);
  const auto odds = compute_odds(puzzle, position.budget);
  if (!odds) return std::nullopt;
  // A safe tile just outside a window does not count: it may be revealed already.
  for (const RatedTile& rated : rate_tiles(position, puzzle, *odds)) {
    if (rated.odds.certainty == Certainty::safe) return true;
  }
  if (odds->exact) return false;
  return std::nullopt;
}

}  // namespace isosweep::solver
