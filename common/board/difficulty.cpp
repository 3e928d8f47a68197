#include "common/board/difficulty.hpp"

#include <utility>

namespace isosweep {
namespace {

// One byte a tile, with a 0 at each end, so that tile x is at x + 1.
using ZeroRow = std::vector<std::uint8_t>;

ZeroRow zeros_in_row(const MineLayout& layout, int y) {
  ZeroRow row(static_cast<std::size_t>(layout.size().width) + 2);
  if (y < 0 || y >= layout.size().height) return row;
  for (int x = 0; x < layout.size().width; ++x) {
    row[x + 1] = layout.adjacent_mines({x, y}) + static_cast<int>(layout.is_mine({x, y})) == 0 ? 1 : 0;
  }
  return row;
}

// Counts connected areas as runs of zeros minus the joins between them, so that no tile is visited twice.
class OpeningCounter {
 public:
  void add_row(const ZeroRow& row) {
    std::vector<Run> runs;
    for (std::size_t x = 1; x < row.size(); ++x) {
      if (row[x] > row[x - 1]) {
        runs.push_back({x, x, static_cast<int>(parents_.size())});
        parents_.push_back(runs.back().label);
        ++openings_;
      }
      if (row[x] != 0) runs.back().last = x;
    }
    auto first_near = above_.begin();
    for (const Run& run : runs) {
      while (first_near != above_.end() && first_near->last + 1 < run.first) ++first_near;
      for (auto other = first_near; other != above_.end() && other->first <= run.last + 1; ++other) {
        join(run.label, other->label);
      }
    }
    above_ = std::move(runs);
  }

  [[nodiscard]] int openings() const { return openings_; }

 private:
  struct Run {
    std::size_t first;
    std::size_t last;
    int label;
  };

  int root(int label) {
    while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
    return label;
  }
  void join(int a, int b) {
    const int root_a = root(a);
    const int root_b = root(b);
    if (root_a == root_b) return;
    parents_[std::max(root_a, root_b)] = std::min(root_a, root_b);
    --openings_;
  }

  std::vector<Run> above_;
  std::vector<int> parents_;
  int openings_ = 0;
};

}  // namespace

Difficulty measure_difficulty(const MineLayout& layout) {
  OpeningCounter counter;
  int opened_by_floods = 0;
  ZeroRow above = zeros_in_row(layout, -1);
  ZeroRow row = zeros_in_row(layout, 0);
  for (int y = 0; y < layout.size().height; ++y) {
    ZeroRow below = zeros_in_row(layout, y + 1);
    counter.add_row(row);
    const auto column = [&](std::size_t x) { return above[x] | row[x] | below[x]; };
    for (std::size_t x = 1; x + 1 < row.size(); ++x) opened_by_floods += column(x - 1) | column(x) | column(x + 1);
    above = std::exchange(row, std::move(below));
  }
  const int lone_numbers = layout.size().tiles() - layout.mines() - opened_by_floods;
  return {.bbbv = counter.openings() + lone_numbers, .openings = counter.openings()};
}

}  // namespace isosweep
