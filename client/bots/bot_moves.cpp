#include "client/bots/bot_moves.hpp"

#include <cmath>
#include <limits>
#include <set>

#include "common/solver/hint.hpp"
#include "common/solver/odds.hpp"

namespace isosweep::bots {
namespace {

// In tiles of distance.
constexpr double whim = 2;
constexpr double detour_around_teammate = 12;
constexpr double worth_solving_again = 6;

struct Choice {
  std::optional<BotMove> move{};
  double effort = std::numeric_limits<double>::infinity();
};

std::vector<BotMove> certain_moves(const solver::Position& position) {
  std::vector<BotMove> moves;
  const solver::Puzzle puzzle = solver::read_puzzle(position);
  const auto odds = solver::compute_odds(puzzle);
  if (!odds) return moves;
  for (const solver::RatedTile& rated : solver::rate_tiles(position, puzzle, *odds)) {
    if (rated.odds.certainty == solver::Certainty::open) continue;
    moves.push_back(
        {rated.tile, rated.odds.certainty == solver::Certainty::mine ? HintAdvice::mine : HintAdvice::safe});
  }
  return moves;
}

Choice easiest(std::vector<BotMove>& moves, const world::Replica& replica, TileRect view, TilePos near,
               std::mt19937& random) {
  std::erase_if(moves, [&](BotMove move) {
    const Cell cell = replica.cell(move.tile);
    const bool wrongly_flagged = cell == Cell::flagged && move.advice == HintAdvice::safe;
    return !view.contains(move.tile) || (cell != Cell::covered && !wrongly_flagged);
  });
  std::set<TilePos> taken;
  replica.entities().each<world::Cursor>([&](ecs::Entity, const world::Cursor& cursor) { taken.insert(cursor.tile); });

  Choice best;
  for (const BotMove move : moves) {
    const double effort = std::hypot(move.tile.x - near.x, move.tile.y - near.y) +
                          std::uniform_real_distribution(0.0, whim)(random) +
                          (taken.contains(move.tile) ? detour_around_teammate : 0);
    if (effort < best.effort) best = {move, effort};
  }
  return best;
}

}  // namespace

std::optional<BotMove> BotMoves::choose(const world::Replica& replica, TileRect view, TilePos near,
                                        std::mt19937& random) {
  const Choice known = easiest(certain_, replica, view, near, random);
  if (known.effort < worth_solving_again) return known.move;

  // The mine total could prove a tile that is out of an expedition's reach.
  const Rules& rules = replica.game().rules;
  const solver::Position position{rules.size, rules.mines, replica.area(view), !rules.traits().reach};
  certain_ = certain_moves(position);
  if (const auto move = easiest(certain_, replica, view, near, random).move) return move;
  const auto hint = solver::find_hint(position, near);
  if (!hint) return std::nullopt;
  return BotMove{hint->tile, hint->advice};
}

}  // namespace isosweep::bots
