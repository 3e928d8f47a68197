#include "common/solver/puzzle.hpp"

namespace isosweep::solver {
namespace {

class PuzzleReader {
 public:
  explicit PuzzleReader(const Position& position)
      : position_(position),
        area_(position.area.rect()),
        reach_(area_.grown(1)),
        marks_(static_cast<std::size_t>(reach_.area()), not_covered) {}

  Puzzle read() && {
    const int hit = mark_tiles();
    const int covered = puzzle_.interior;
    for_each_tile(area_, [&](TilePos tile) {
      if (is_number(position_.area[tile])) read_clue(tile);
    });
    const bool whole_board = position_.total_counts && area_ == position_.board.rect();
    if (whole_board) puzzle_.mines_left = position_.mines - hit;
    puzzle_.density = whole_board ? static_cast<double>(position_.mines - hit) / std::max(covered, 1)
                                  : static_cast<double>(position_.mines) / position_.board.tiles();
    return std::move(puzzle_);
  }

 private:
  // A mark is one of these, or the index of an unknown.
  static constexpr int unlisted = -1;
  static constexpr int not_covered = -2;
  static constexpr int known_mine = -3;

  // Returns the number of hit mines.
  int mark_tiles() {
    int hit = 0;
    for_each_tile(intersection(reach_, position_.board.rect()), [&](TilePos tile) {
      const bool seen = area_.contains(tile);
      if (!seen || is_unknown(position_.area[tile])) {
        marks_[reach_.index(tile)] = unlisted;
        puzzle_.interior += seen ? 1 : 0;
      } else if (position_.area[tile] == Cell::hit_mine) {
        marks_[reach_.index(tile)] = known_mine;
        ++hit;
      }
    });
    return hit;
  }

  void read_clue(TilePos tile) {
    Clue clue{tile, number_of(position_.area[tile])};
    for_each_tile(rect_of(tile).grown(1), [&](TilePos other) {
      int& mark = marks_[reach_.index(other)];
      clue.mines -= mark == known_mine ? 1 : 0;
      if (mark < unlisted) return;
      if (mark == unlisted) {
        mark = static_cast<int>(puzzle_.unknowns.size());
        puzzle_.unknowns.push_back(other);
        puzzle_.interior -= area_.contains(other) ? 1 : 0;
      }
      clue.unknowns.push_back(mark);
    });
    // A clue with no unknowns matters only when it cannot be met.
    if (!clue.unknowns.empty() || clue.mines != 0) puzzle_.clues.push_back(clue);
  }

  const Position& position_;
  TileRect area_;
  TileRect reach_;
  std::vector<int> marks_;
  Puzzle puzzle_;
};

}  // namespace

Puzzle read_puzzle(const Position& position) { return PuzzleReader(position).read(); }

std::vector<IndexList> clues_by_unknown(const Puzzle& puzzle) {
  std::vector<IndexList> result(puzzle.unknowns.size());
  for (std::size_t clue = 0; clue < puzzle.clues.size(); ++clue) {
    for (const int unknown : puzzle.clues[clue].unknowns) result[unknown].push_back(static_cast<int>(clue));
  }
  return result;
}

std::vector<TilePos> interior_tiles(const Position& position, const Puzzle& puzzle) {
  const TileRect area = position.area.rect();
  std::vector<bool> beside_number(static_cast<std::size_t>(area.area()));
  for (const TilePos tile : puzzle.unknowns) {
    if (area.contains(tile)) beside_number[area.index(tile)] = true;
  }
  std::vector<TilePos> result;
  for_each_tile(area, [&](TilePos tile) {
    if (is_unknown(position.area[tile]) && !beside_number[area.index(tile)]) result.push_back(tile);
  });
  return result;
}

}  // namespace isosweep::solver
