#include "common/solver/endgame.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace isosweep::solver {
namespace {

using TileSet = std::uint64_t;  // a bit for each covered tile
using Layouts = std::vector<TileSet>;

constexpr std::size_t most_endgame_tiles = 64;
constexpr double most_endgame_layouts = 500;
constexpr int most_endgame_steps = 100'000;

class Endgame {
 public:
  Endgame(const Position& position, std::vector<TilePos> tiles) : tiles_(std::move(tiles)) {
    for (const TilePos tile : tiles_) neighbours_.push_back(covered_around(tile));
    const Puzzle puzzle = read_puzzle(position);
    for (const Clue& clue : puzzle.clues) rules_.push_back({covered_around(clue.tile), clue.mines});
    rules_.push_back({~TileSet{0} >> (most_endgame_tiles - tiles_.size()), puzzle.mines_left.value()});
  }

  std::optional<TilePos> best_guess() && {
    Layouts layouts;
    enumerate(0, 0, layouts);
    const Choice choice = best_choice(layouts);
    if (steps_left_ < 0) return std::nullopt;
    return tiles_[choice.tile];
  }

 private:
  struct Rule {
    TileSet tiles;
    int mines;
  };
  struct Choice {
    int wins = 0;  // layouts
    std::size_t tile = 0;
  };

  [[nodiscard]] TileSet covered_around(TilePos centre) const {
    TileSet set = 0;
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
      if (rect_of(centre).grown(1).contains(tiles_[tile])) set |= TileSet{1} << tile;
    }
    return set;
  }

  void enumerate(std::size_t decided, TileSet mines, Layouts& layouts) {
    if (--steps_left_ < 0) return;
    const TileSet open = decided == most_endgame_tiles ? 0 : ~TileSet{0} << decided;
    for (const Rule& rule : rules_) {
      const int missing = rule.mines - std::popcount(mines & rule.tiles);
      if (missing < 0 || missing > std::popcount(open & rule.tiles)) return;
    }
    if (decided == tiles_.size()) {
      layouts.push_back(mines);
      return;
    }
    enumerate(decided + 1, mines, layouts);
    enumerate(decided + 1, mines | TileSet{1} << decided, layouts);
  }

  // The layouts in which the tile is safe, by the number that it shows.
  std::array<Layouts, 9> outcomes(const Layouts& layouts, std::size_t tile) {
    steps_left_ -= static_cast<int>(layouts.size());
    std::array<Layouts, 9> result;
    for (const TileSet mines : layouts) {
      if ((mines >> tile & 1U) == 0) result[std::popcount(mines & neighbours_[tile])].push_back(mines);
    }
    return result;
  }

  [[nodiscard]] bool tells_something(const Layouts& layouts, std::size_t tile) const {
    const auto differ = [around = neighbours_[tile]](TileSet a, TileSet b) {
      return std::popcount(a & around) != std::popcount(b & around);
    };
    return std::adjacent_find(layouts.begin(), layouts.end(), differ) != layouts.end();
  }

  int wins_from(const Layouts& layouts) {
    if (layouts.size() <= 1 || steps_left_ < 0) return static_cast<int>(layouts.size());
    if (const auto known = wins_.find(layouts); known != wins_.end()) return known->second;
    const int wins = best_choice(layouts).wins;
    wins_.emplace(layouts, wins);
    return wins;
  }

  Choice best_choice(const Layouts& layouts) {
    std::vector<Choice> limits;  // a tile wins at most the layouts in which it is safe
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
      int safe = 0;
      for (const TileSet mines : layouts) safe += static_cast<int>(~mines >> tile & 1U);
      const bool certain = safe == static_cast<int>(layouts.size());
      if (certain && tells_something(layouts, tile)) return {wins_after(layouts, {safe, tile}, 0), tile};
      if (!certain && safe > 0) limits.push_back({safe, tile});
    }
    std::stable_sort(limits.begin(), limits.end(), [](Choice a, Choice b) { return a.wins > b.wins; });
    Choice best;
    for (const Choice limit : limits) {
      if (limit.wins <= best.wins) break;
      const int wins = wins_after(layouts, limit, best.wins);
      if (wins > best.wins) best = {wins, limit.tile};
    }
    return best;
  }

  // Once it is clear that the tile cannot beat the score, returns something that does not.
  int wins_after(const Layouts& layouts, Choice limit, int to_beat) {
    int wins = limit.wins;
    for (const Layouts& outcome : outcomes(layouts, limit.tile)) {
      if (wins <= to_beat) break;
      wins -= static_cast<int>(outcome.size()) - wins_from(outcome);
    }
    return wins;
  }

  std::vector<TilePos> tiles_;
  std::vector<TileSet> neighbours_;
  std::vector<Rule> rules_;
  std::map<Layouts, int> wins_;
  int steps_left_ = most_endgame_steps;
};

}  // namespace

std::optional<TilePos> perfect_guess(const Position& position, const Odds& odds) {
  if (!odds.exact || odds.layouts.share_of(Count(most_endgame_layouts)) > 1) return std::nullopt;
  std::vector<TilePos> tiles;
  for_each_tile(position.area.rect(), [&](TilePos tile) {
    if (is_unknown(position.area[tile])) tiles.push_back(tile);
  });
  if (tiles.size() > most_endgame_tiles) return std::nullopt;
  return Endgame(position, std::move(tiles)).best_guess();
}

}  // namespace isosweep::solver
