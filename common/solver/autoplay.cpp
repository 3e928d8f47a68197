#include "common/solver/autoplay.hpp"

#include "common/solver/guess.hpp"

namespace isosweep::solver {
namespace {

// Marks the mines that it has proven as hit, which keeps them out of later puzzles.
class AutoPlayer {
 public:
  explicit AutoPlayer(const MineLayout& layout)
      : layout_(layout),
        position_{layout.size(), layout.mines(), VisibleArea(layout.size().rect())},
        safe_left_(layout.size().tiles() - layout.mines()) {}

  PlayResult play(TilePos start) && {
    int guesses = 0;
    reveal(start);
    while (true) {
      follow_single_numbers();
      if (lost_ || safe_left_ == 0) return {.won = !lost_, .guesses = guesses};
      const Puzzle puzzle = read_puzzle(position_);
      const Odds odds = compute_odds(puzzle).value();
      const std::vector<RatedTile> tiles = rate_tiles(position_, puzzle, odds);
      if (play_certain(tiles)) continue;
      ++guesses;
      reveal(choose_guess(position_, tiles, odds));
    }
  }

 private:
  // Whether any tile was safe.
  bool play_certain(const std::vector<RatedTile>& tiles) {
    const int safe_before = safe_left_;
    for (const auto& [tile, odds] : tiles) {
      if (odds.certainty == Certainty::mine) show(tile, Cell::hit_mine);
      if (odds.certainty == Certainty::safe) reveal(tile);
    }
    return lost_ || safe_left_ < safe_before;
  }

  void follow_single_numbers() {
    while (!pending_.empty()) {
      const TilePos number = pending_.back();
      pending_.pop_back();
      int missing = number_of(position_.area[number]);
      int covered = 0;
      for_each_neighbour(position_.board, number, [&](TilePos tile) {
        missing -= position_.area[tile] == Cell::hit_mine ? 1 : 0;
        covered += position_.area[tile] == Cell::covered ? 1 : 0;
      });
      if (covered == 0 || (missing != 0 && missing != covered)) continue;
      for_each_neighbour(position_.board, number, [&](TilePos tile) {
        if (position_.area[tile] == Cell::covered) missing == 0 ? reveal(tile) : show(tile, Cell::hit_mine);
      });
    }
  }

  void reveal(TilePos tile) {
    if (layout_.is_mine(tile)) {
      lost_ = true;
      return;
    }
    --safe_left_;
    show(tile, number_cell(layout_.adjacent_mines(tile)));
  }

  void show(TilePos tile, Cell cell) {
    position_.area[tile] = cell;
    for_each_tile(intersection(rect_of(tile).grown(1), position_.board.rect()), [&](TilePos other) {
      if (is_number(position_.area[other])) pending_.push_back(other);
    });
  }

  const MineLayout& layout_;
  Position position_;
  int safe_left_;
  bool lost_ = false;
  std::vector<TilePos> pending_;  // numbers whose surroundings have changed
};

}  // namespace

PlayResult play_game(const MineLayout& layout, TilePos start) { return AutoPlayer(layout).play(start); }

}  // namespace isosweep::solver
