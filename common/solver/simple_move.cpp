#include "common/solver/simple_move.hpp"

#include <deque>

namespace isosweep::solver {
namespace {

class SimpleMoveFinder {
 public:
  SimpleMoveFinder(const Position& position, const Puzzle& puzzle)
      : position_(position),
        puzzle_(puzzle),
        clues_of_(clues_by_unknown(puzzle)),
        clues_(puzzle.clues),
        findings_(puzzle.unknowns.size()) {}

  std::optional<CertainMove> find(const MoveCost& cost) && {
    for (std::size_t clue = 0; clue < clues_.size(); ++clue) recheck(static_cast<int>(clue));
    // Single numbers go first, so that each tile gets the simplest reason there is.
    while (!singles_.empty() || !pairs_.empty()) {
      const bool single = !singles_.empty();
      auto& queue = single ? singles_ : pairs_;
      const int clue = queue.front();
      queue.pop_front();
      single ? try_single(clue) : try_pairs(clue);
    }
    return cheapest(cost);
  }

 private:
  struct Finding {
    bool mine = false;
    HintReason reason = HintReason::overlap;
    std::vector<int> clues{};
    std::vector<int> flags{};  // unknowns that were proven earlier
  };

  [[nodiscard]] std::optional<CertainMove> cheapest(const MoveCost& cost) const {
    std::optional<CertainMove> best;
    const Finding* best_finding = nullptr;
    for (std::size_t unknown = 0; unknown < findings_.size(); ++unknown) {
      const TilePos tile = puzzle_.unknowns[unknown];
      const auto& finding = findings_[unknown];
      if (!finding || !position_.area.rect().contains(tile) || (finding->mine && is_flagged(tile))) continue;
      const CertainMove move{tile, finding->mine, finding->reason};
      if (best && cost(move) >= cost(*best)) continue;
      best = move;
      best_finding = &*finding;
    }
    if (best) best->proof = proof_of(*best_finding);
    return best;
  }

  void recheck(int clue) {
    singles_.push_back(clue);
    pairs_.push_back(clue);
  }

  void try_single(int index) {
    const Clue clue = clues_[index];
    if (clue.mines != 0 && clue.mines != clue.unknowns.size()) return;
    const bool mine = clue.mines != 0;
    const Finding finding = based_on({index}, mine ? HintReason::number_needs_all : HintReason::number_satisfied);
    record(clue.unknowns, mine, finding);
  }

  void try_pairs(int index) {
    for (const int unknown : IndexList(clues_[index].unknowns)) {
      for (const int other : clues_of_[unknown]) {
        if (other == index) continue;
        try_pair(index, other);
        try_pair(other, index);
      }
    }
  }

  // If one number needs as many mines more than another as it has tiles of its own, those tiles are all mines and the
  // other's own tiles are all safe.
  void try_pair(int more, int fewer) {
    const IndexList mines = own_unknowns(more, fewer);
    if (clues_[more].mines - clues_[fewer].mines != mines.size()) return;
    const IndexList safe = own_unknowns(fewer, more);
    if (mines.empty() && safe.empty()) return;
    const Finding finding = based_on({more, fewer}, HintReason::overlap);
    record(mines, true, finding);
    record(safe, false, finding);
  }

  [[nodiscard]] IndexList own_unknowns(int clue, int other) const {
    IndexList own;
    for (const int unknown : clues_[clue].unknowns) {
      if (!clues_[other].unknowns.contains(unknown)) own.push_back(unknown);
    }
    return own;
  }

  [[nodiscard]] Finding based_on(std::vector<int> clues, HintReason reason) const {
    Finding finding{.reason = reason, .clues = std::move(clues)};
    for (const int clue : finding.clues) {
      for (const int unknown : puzzle_.clues[clue].unknowns) {
        if (!clues_[clue].unknowns.contains(unknown)) finding.flags.push_back(unknown);
      }
    }
    return finding;
  }

  void record(const IndexList& unknowns, bool mine, const Finding& finding) {
    for (const int unknown : unknowns) {
      auto& known = findings_[unknown];
      const bool simpler = known && known->reason == HintReason::overlap && finding.reason != HintReason::overlap;
      if (known && !simpler) continue;
      known = finding;
      known->mine = mine;
      if (mine && is_flagged(puzzle_.unknowns[unknown])) accept_flag(unknown);
    }
  }

  void accept_flag(int flag) {
    for (const int index : clues_of_[flag]) {
      Clue& clue = clues_[index];
      IndexList rest;
      for (const int unknown : clue.unknowns) {
        if (unknown != flag) rest.push_back(unknown);
      }
      clue.unknowns = rest;
      --clue.mines;
      recheck(index);
    }
  }

  [[nodiscard]] std::vector<TilePos> proof_of(const Finding& finding) const {
    std::vector<TilePos> proof;
    std::vector<const Finding*> steps{&finding};
    const auto add_once = [](auto& list, auto value) {
      if (std::find(list.begin(), list.end(), value) == list.end()) list.push_back(value);
    };
    for (std::size_t step = 0; step < steps.size(); ++step) {
      const Finding& current = *steps[step];
      for (const int clue : current.clues) add_once(proof, clues_[clue].tile);
      for (const int flag : current.flags) add_once(steps, &*findings_[flag]);
    }
    return proof;
  }

  [[nodiscard]] bool is_flagged(TilePos tile) const {
    return position_.area.rect().contains(tile) && position_.area[tile] == Cell::flagged;
  }

  const Position& position_;
  const Puzzle& puzzle_;
  std::vector<IndexList> clues_of_;
  std::vector<Clue> clues_;  // without the proven flags
  std::vector<std::optional<Finding>> findings_;
  std::deque<int> singles_;
  std::deque<int> pairs_;
};

}  // namespace

std::optional<CertainMove> cheapest_simple_move(const Position& position, const Puzzle& puzzle, const MoveCost& cost) {
  return SimpleMoveFinder(position, puzzle).find(cost);
}

}  // namespace isosweep::solver
