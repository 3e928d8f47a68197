#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/solver/count.hpp"
#include "common/solver/frontier.hpp"

namespace isosweep::solver {

// The weight of the layouts in which one tile is safe, and of those in which it is a mine.
struct Tally {
  Count safe;
  Count mine;
};

// Every layout of one component, as the paths through a graph with a layer for each group. Partial layouts that leave
// the begun clues with the same needs share a node, so the size follows the frontier's width and not its length.
class LayoutGraph {
 public:
  // Takes its work from the budget. Nothing if that runs out.
  static std::optional<LayoutGraph> build(const Component& component, std::span<const Need> needs,
                                          std::int64_t& budget);

  // How many layouts have fewest_mines(), one more, and so on. Empty if the clues cannot be met.
  [[nodiscard]] std::span<const Count> layouts() const;
  [[nodiscard]] int fewest_mines() const { return nodes_.back().fewest; }

  // For each group, the tally of any one of its tiles, given a weight for each entry of layouts().
  [[nodiscard]] std::vector<Tally> tally(const Component& component, std::span<const Count> weights) const;

 private:
  class Builder;

  // The paths that reach a node, by their mines, are counts_[offset] to counts_[offset + width - 1].
  struct Node {
    int fewest = 0;
    int width = 0;
    int offset = 0;
  };
  struct Edge {
    int from = 0;
    int to = 0;
    int group = 0;
    int mines = 0;
  };

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;  // layer by layer
  std::vector<Count> counts_;
};

}  // namespace isosweep::solver
