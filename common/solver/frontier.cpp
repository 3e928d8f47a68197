#include "common/solver/frontier.hpp"

namespace isosweep::solver {
namespace {

class FrontierSplitter {
 public:
  explicit FrontierSplitter(const Puzzle& puzzle) : puzzle_(puzzle), clues_of_(clues_by_unknown(puzzle)) {
    frontier_.settled.resize(puzzle.unknowns.size(), Certainty::open);
    frontier_.needs.reserve(puzzle.clues.size());
    for (const Clue& clue : puzzle.clues) frontier_.needs.push_back({clue.mines, clue.unknowns.size()});
  }

  std::optional<Frontier> split() && {
    if (!settle_by_single_numbers()) return std::nullopt;
    grouped_.resize(puzzle_.unknowns.size());
    ungrouped_.reserve(frontier_.needs.size());
    for (const Need& need : frontier_.needs) ungrouped_.push_back(need.tiles);
    for (std::size_t clue = 0; clue < ungrouped_.size(); ++clue) {
      if (ungrouped_[clue] > 0) frontier_.components.push_back(grow_component(static_cast<int>(clue)));
    }
    return std::move(frontier_);
  }

 private:
  bool settle_by_single_numbers() {
    for (std::size_t first = 0; first < puzzle_.clues.size(); ++first) {
      pending_.push_back(static_cast<int>(first));
      while (!pending_.empty()) {
        const int clue = pending_.back();
        pending_.pop_back();
        const Need need = frontier_.needs[clue];
        if (need.mines < 0 || need.mines > need.tiles) return false;
        if (need.mines != 0 && need.mines != need.tiles) continue;
        for (const int unknown : puzzle_.clues[clue].unknowns) settle(unknown, need.mines != 0);
      }
    }
    return true;
  }

  void settle(int unknown, bool mine) {
    if (frontier_.settled[unknown] != Certainty::open) return;
    frontier_.settled[unknown] = mine ? Certainty::mine : Certainty::safe;
    for (const int clue : clues_of_[unknown]) {
      --frontier_.needs[clue].tiles;
      frontier_.needs[clue].mines -= mine ? 1 : 0;
      pending_.push_back(clue);
    }
  }

  // Always finishes the begun clue that is nearest to done, and of those the newest, so it follows one branch of the
  // frontier to its end. Counting takes time exponential in the number of begun clues.
  Component grow_component(int first_clue) {
    constexpr std::size_t look_back = 32;
    Component component;
    pending_.push_back(first_clue);
    while (!pending_.empty()) {
      const auto recent = pending_.rbegin() + static_cast<std::ptrdiff_t>(std::min(pending_.size(), look_back));
      const auto next =
          std::min_element(pending_.rbegin(), recent, [&](int a, int b) { return ungrouped_[a] < ungrouped_[b]; });
      const int clue = *next;
      pending_.erase(std::next(next).base());
      for (const int unknown : puzzle_.clues[clue].unknowns) {
        if (is_free(unknown)) component.push_back(take_group(clue, clues_of_[unknown]));
      }
    }
    return component;
  }

  Group take_group(int within_clue, const IndexList& clues) {
    Group group{{}, clues};
    for (const int unknown : puzzle_.clues[within_clue].unknowns) {
      if (!is_free(unknown) || clues_of_[unknown] != clues) continue;
      grouped_[unknown] = true;
      group.unknowns.push_back(unknown);
    }
    for (const int clue : clues) {
      if (ungrouped_[clue] == frontier_.needs[clue].tiles) pending_.push_back(clue);
      ungrouped_[clue] -= group.unknowns.size();
    }
    return group;
  }

  [[nodiscard]] bool is_free(int unknown) const {
    return frontier_.settled[unknown] == Certainty::open && !grouped_[unknown];
  }

  const Puzzle& puzzle_;
  std::vector<IndexList> clues_of_;
  Frontier frontier_;
  std::vector<int> pending_;    // clues
  std::vector<bool> grouped_;   // by unknown
  std::vector<int> ungrouped_;  // by clue: its open unknowns that are in no group yet
};

}  // namespace

std::optional<Frontier> split_frontier(const Puzzle& puzzle) { return FrontierSplitter(puzzle).split(); }

}  // namespace isosweep::solver
