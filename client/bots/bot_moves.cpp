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
// In an expedition, a step from the bot's own place counts for less than one from the work.
constexpr double weight_of_walking = 0.3;
// In covered tiles of a sector, for each tile of distance.
constexpr double pull_of_the_goal = 7;
constexpr double pull_of_the_bot = 1.5;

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

double tiles_apart(TilePos a, TilePos b) { return std::hypot(a.x - b.x, a.y - b.y); }

// The covered tiles of the begun sector in view that is best finished next. Empty if there is none.
std::vector<TilePos> work_in_hand(const world::Replica& replica, TileRect view, TilePos near) {
  const BoardSize board = replica.game().size();
  const std::optional<TilePos>& goal = replica.island().goal;
  std::vector<TilePos> best;
  double least = std::numeric_limits<double>::infinity();
  const TileRect sectors = replica.game().rules.traits().sectors ? block_grid(board, sector_side) : TileRect{};
  for_each_tile(intersection({view.x / sector_side, view.y / sector_side, view.width / sector_side + 1,
                              view.height / sector_side + 1},
                             sectors),
                [&](TilePos sector) {
                  const TileRect tiles = world::tiles_of_sector(board, sector);
                  if (intersection(tiles, view) != tiles) return;
                  const VisibleArea cells = replica.area(tiles);
                  std::vector<TilePos> covered;
                  for_each_tile(tiles, [&](TilePos tile) {
                    if (cells[tile] == Cell::covered) covered.push_back(tile);
                  });
                  if (covered.empty() || std::ssize(covered) == tiles.area()) return;
                  const TilePos middle = world::middle_of_sector(board, sector);
                  const double way = goal ? tiles_apart(middle, world::middle_of_sector(board, *goal)) : 0;
                  const double cost = static_cast<double>(covered.size()) +
                                      pull_of_the_bot * tiles_apart(middle, near) +
                                      pull_of_the_goal * (goal == sector ? -sector_side : way);
                  if (cost >= least) return;
                  least = cost;
                  best = std::move(covered);
                });
  return best;
}

double effort_for(TilePos tile, TilePos near, const std::vector<TilePos>& work) {
  if (work.empty()) return tiles_apart(tile, near);
  int nearest = std::numeric_limits<int>::max();
  for (const TilePos wanted : work)
    nearest = std::min(nearest, std::max(std::abs(tile.x - wanted.x), std::abs(tile.y - wanted.y)));
  return 3 * nearest + weight_of_walking * tiles_apart(tile, near);
}

Choice easiest(std::vector<BotMove>& moves, const world::Replica& replica, TileRect view, TilePos near,
               const std::vector<TilePos>& work, std::mt19937& random) {
  std::erase_if(moves, [&](BotMove move) {
    const Cell cell = replica.cell(move.tile);
    const bool wrongly_flagged = cell == Cell::flagged && move.advice == HintAdvice::safe;
    return !view.contains(move.tile) || (cell != Cell::covered && !wrongly_flagged);
  });
  std::set<TilePos> taken;
  replica.entities().each<world::Cursor>([&](ecs::Entity, const world::Cursor& cursor) { taken.insert(cursor.tile); });

  Choice best;
  for (const BotMove move : moves) {
    const double effort = effort_for(move.tile, near, work) + std::uniform_real_distribution(0.0, whim)(random) +
                          (taken.contains(move.tile) ? detour_around_teammate : 0);
    if (effort < best.effort) best = {move, effort};
  }
  return best;
}

}  // namespace

std::optional<BotMove> BotMoves::choose(const world::Replica& replica, TileRect view, TilePos near,
                                        std::mt19937& random) {
  const std::vector<TilePos> work = work_in_hand(replica, view, near);
  // What rests on a flag holds only while that stands.
  const bool lanterns = replica.game().rules.traits().lanterns;
  if (lanterns) certain_.clear();
  const Choice known = easiest(certain_, replica, view, near, work, random);
  if (known.effort < worth_solving_again) return known.move;

  // The mine total could prove a tile that is out of an expedition's reach.
  const Rules& rules = replica.game().rules;
  const solver::Position position{rules.size, rules.mines, replica.area(view), !rules.traits().reach};
  certain_ = certain_moves(position);
  if (const auto move = easiest(certain_, replica, view, near, work, random).move) return move;
  if (lanterns) {
    certain_ = certain_moves(solver::trusting_flags(position));
    if (const auto move = easiest(certain_, replica, view, near, work, random).move) return move;
    if (position.area.has_lantern_in_play()) return std::nullopt;
  }
  const auto hint = solver::find_hint(position, near);
  if (!hint) return std::nullopt;
  return BotMove{hint->tile, hint->advice};
}

}  // namespace isosweep::bots
