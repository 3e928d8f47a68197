#include "common/solver/layout_graph.hpp"

#include <algorithm>
#include <array>

namespace isosweep::solver {
namespace {

constexpr auto pascals_triangle = [] {
  std::array<std::array<double, 9>, 9> rows{};
  for (std::size_t n = 0; n < rows.size(); ++n) {
    rows[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
  }
  return rows;
}();

Count ways_to_place(int mines, int tiles) { return mines < 0 ? Count() : Count(pascals_triangle[tiles][mines]); }

// The mines that each begun clue has so far, four bits to a slot.
class ClueState {
 public:
  static constexpr int slots = 32;

  [[nodiscard]] int get(int slot) const { return static_cast<int>(words_[slot / 16] >> shift(slot) & 15U); }
  void add(int slot, int mines) { words_[slot / 16] += static_cast<std::uint64_t>(mines) << shift(slot); }
  void clear(int slot) { words_[slot / 16] &= ~(std::uint64_t{15} << shift(slot)); }

  friend bool operator==(const ClueState& a, const ClueState& b) {
    return a.words_[0] == b.words_[0] && a.words_[1] == b.words_[1];
  }
  friend bool operator<(const ClueState& a, const ClueState& b) {
    return a.words_[0] != b.words_[0] ? a.words_[0] < b.words_[0] : a.words_[1] < b.words_[1];
  }

 private:
  static unsigned shift(int slot) { return static_cast<unsigned>(slot) % 16 * 4; }

  std::array<std::uint64_t, 2> words_{};
};

}  // namespace

class LayoutGraph::Builder {
 public:
  Builder(std::span<const Need> needs, std::int64_t& budget, std::size_t groups) : needs_(needs), budget_(budget) {
    constexpr std::size_t usual_nodes_in_layer = 4;
    graph_.nodes_.reserve(groups * usual_nodes_in_layer);
    graph_.edges_.reserve(groups * usual_nodes_in_layer);
    graph_.counts_.reserve(groups * usual_nodes_in_layer * 2);
    graph_.nodes_.push_back({.fewest = 0, .width = 1, .offset = 0});
    graph_.counts_.emplace_back(1);
    layer_.emplace_back();
  }

  // False if over budget.
  bool add_layer(const Group& group, int group_index) {
    IndexList touched;
    for (const int clue : group.clues) {
      const auto slot = slot_for(clue);
      if (!slot) return false;
      touched.push_back(*slot);
      slots_[*slot].tiles_left -= group.unknowns.size();
    }
    steps_.clear();
    const auto first_node = static_cast<int>(graph_.nodes_.size() - layer_.size());
    for (std::size_t node = 0; node < layer_.size(); ++node) {
      add_steps(first_node + static_cast<int>(node), layer_[node], touched, group.unknowns.size());
    }
    release_slots(touched);
    if (budget_ < 0) return false;

    std::sort(steps_.begin(), steps_.end(), [](const Step& a, const Step& b) { return a.state < b.state; });
    layer_.clear();
    for (auto first = steps_.begin(); first != steps_.end();) {
      const auto last = std::find_if(first, steps_.end(), [&](const Step& step) { return step.state != first->state; });
      add_node({&*first, static_cast<std::size_t>(last - first)}, group_index, group.unknowns.size());
      first = last;
    }
    return true;
  }

  LayoutGraph finish() && {
    if (layer_.empty()) graph_.nodes_.emplace_back();
    return std::move(graph_);
  }

 private:
  // Free while it has no clue.
  struct Slot {
    int clue = -1;
    int tiles_left = 0;
  };
  struct Step {
    ClueState state;
    int from = 0;
    int mines = 0;
  };

  std::optional<int> slot_for(int clue) {
    for (int slot = 0; slot < slots_used_; ++slot) {
      if (slots_[slot].clue == clue) return slot;
    }
    for (int slot = 0; slot < ClueState::slots; ++slot) {
      if (slots_[slot].clue >= 0) continue;
      slots_[slot] = {clue, needs_[clue].tiles};
      slots_used_ = std::max(slots_used_, slot + 1);
      return slot;
    }
    return std::nullopt;
  }

  void release_slots(const IndexList& touched) {
    for (const int slot : touched) {
      if (slots_[slot].tiles_left == 0) slots_[slot].clue = -1;
    }
  }

  void add_steps(int node, const ClueState& state, const IndexList& touched, int tiles) {
    int fewest = 0;
    int most = tiles;
    for (const int slot : touched) {
      const int missing = needs_[slots_[slot].clue].mines - state.get(slot);
      fewest = std::max(fewest, missing - slots_[slot].tiles_left);
      most = std::min(most, missing);
    }
    for (int mines = fewest; mines <= most; ++mines) {
      ClueState next = state;
      for (const int slot : touched) {
        if (slots_[slot].tiles_left == 0) {
          next.clear(slot);
        } else {
          next.add(slot, mines);
        }
      }
      steps_.push_back({next, node, mines});
      budget_ -= 1 + graph_.nodes_[node].width;
    }
  }

  void add_node(std::span<const Step> steps, int group, int tiles) {
    int fewest = max_board_tiles;
    int end = 0;
    for (const Step& step : steps) {
      const Node& from = graph_.nodes_[step.from];
      fewest = std::min(fewest, from.fewest + step.mines);
      end = std::max(end, from.fewest + step.mines + from.width);
    }
    auto& counts = graph_.counts_;
    const Node node{fewest, end - fewest, static_cast<int>(counts.size())};
    counts.resize(counts.size() + node.width);
    for (const Step& step : steps) {
      const Node& from = graph_.nodes_[step.from];
      const Count ways = ways_to_place(step.mines, tiles);
      const int target = node.offset + from.fewest + step.mines - fewest;
      for (int k = 0; k < from.width; ++k) counts[target + k] += counts[from.offset + k] * ways;
      graph_.edges_.push_back({step.from, static_cast<int>(graph_.nodes_.size()), group, step.mines});
    }
    graph_.nodes_.push_back(node);
    layer_.push_back(steps.front().state);
  }

  std::span<const Need> needs_;
  std::int64_t& budget_;
  LayoutGraph graph_;
  std::array<Slot, ClueState::slots> slots_{};
  int slots_used_ = 0;
  std::vector<ClueState> layer_;  // of the newest nodes
  std::vector<Step> steps_;
};

std::optional<LayoutGraph> LayoutGraph::build(const Component& component, std::span<const Need> needs,
                                              std::int64_t& budget) {
  Builder builder(needs, budget, component.size());
  for (std::size_t group = 0; group < component.size(); ++group) {
    if (!builder.add_layer(component[group], static_cast<int>(group))) return std::nullopt;
  }
  return std::move(builder).finish();
}

std::span<const Count> LayoutGraph::layouts() const {
  return std::span(counts_).subspan(nodes_.back().offset, nodes_.back().width);
}

std::vector<Tally> LayoutGraph::tally(const Component& component, std::span<const Count> weights) const {
  // Laid out like counts_: the weight of all the ways on from a node, by the mines that it was reached with.
  std::vector<Count> onward(counts_.size());
  std::copy(weights.begin(), weights.end(), onward.begin() + nodes_.back().offset);
  std::vector<Tally> result(component.size());
  for (std::size_t index = edges_.size(); index-- > 0;) {
    const Edge& edge = edges_[index];
    const Node& from = nodes_[edge.from];
    const Node& to = nodes_[edge.to];
    const int tiles = component[edge.group].unknowns.size();
    const Count ways = ways_to_place(edge.mines, tiles);
    const int target = to.offset + from.fewest + edge.mines - to.fewest;
    Count through;
    for (int k = 0; k < from.width; ++k) {
      onward[from.offset + k] += onward[target + k] * ways;
      through += counts_[from.offset + k] * onward[target + k];
    }
    result[edge.group].safe += through * ways_to_place(edge.mines, tiles - 1);
    result[edge.group].mine += through * ways_to_place(edge.mines - 1, tiles - 1);
  }
  return result;
}

}  // namespace isosweep::solver
