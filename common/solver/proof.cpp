#include "common/solver/proof.hpp"

#include <map>

#include "common/solver/odds.hpp"

namespace isosweep::solver {
namespace {

using ClueSet = std::vector<int>;

// Trying to drop each clue takes time quadratic in their number, and nobody follows a longer proof anyway.
constexpr std::size_t longest_proof_to_trim = 96;
constexpr std::int64_t share_of_budget_to_drop_a_clue = 32;

class Prover {
 public:
  Prover(const Puzzle& puzzle, TilePos tile, std::int64_t budget) : puzzle_(puzzle), tile_(tile), budget_(budget) {}

  // The clues linked to the tile through shared unknowns, nearest first.
  [[nodiscard]] ClueSet linked_clues() const {
    const auto found = std::find(puzzle_.unknowns.begin(), puzzle_.unknowns.end(), tile_);
    if (found == puzzle_.unknowns.end()) return {};
    const std::vector<IndexList> clues_of = clues_by_unknown(puzzle_);
    std::vector<bool> seen(puzzle_.clues.size());
    ClueSet linked;
    const auto visit = [&](std::size_t unknown) {
      for (const int clue : clues_of[unknown]) {
        if (!seen[clue]) linked.push_back(clue);
        seen[clue] = true;
      }
    };
    visit(found - puzzle_.unknowns.begin());
    for (std::size_t next = 0; next < linked.size();) {
      for (const int unknown : puzzle_.clues[linked[next++]].unknowns) visit(unknown);
    }
    return linked;
  }

  // A short start of the list that is enough without the total.
  [[nodiscard]] std::optional<ClueSet> enough_of(const ClueSet& clues) const {
    for (std::size_t count = 4;; count *= 2) {
      ClueSet start(clues.begin(), clues.begin() + static_cast<std::ptrdiff_t>(std::min(count, clues.size())));
      if (proves(start, false, budget_)) return start;
      if (count >= clues.size()) return std::nullopt;
    }
  }

  [[nodiscard]] ClueSet trimmed(ClueSet clues, bool use_total) const {
    if (clues.size() > longest_proof_to_trim) return clues;
    for (std::size_t index = clues.size(); index-- > 0;) {
      ClueSet fewer = clues;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
      if (proves(fewer, use_total, budget_ / share_of_budget_to_drop_a_clue)) clues = std::move(fewer);
    }
    return clues;
  }

 private:
  [[nodiscard]] bool proves(const ClueSet& clues, bool use_total, std::int64_t budget) const {
    const Puzzle part = keeping(clues, use_total);
    const auto odds = compute_odds(part, budget);
    if (!odds) return false;
    const auto found = std::find(part.unknowns.begin(), part.unknowns.end(), tile_);
    const TileOdds& tile =
        found == part.unknowns.end() ? odds->interior : odds->unknowns[found - part.unknowns.begin()];
    return tile.certainty != Certainty::open;
  }

  // The puzzle as it would be if the other numbers could not be read.
  [[nodiscard]] Puzzle keeping(const ClueSet& clues, bool use_total) const {
    Puzzle part{.mines_left = use_total ? puzzle_.mines_left : std::nullopt, .density = puzzle_.density};
    std::map<int, int> new_index;
    for (const int index : clues) {
      const Clue& clue = puzzle_.clues[index];
      Clue& copy = part.clues.emplace_back(Clue{clue.tile, clue.mines});
      for (const int unknown : clue.unknowns) {
        const auto [entry, added] = new_index.emplace(unknown, static_cast<int>(part.unknowns.size()));
        if (added) part.unknowns.push_back(puzzle_.unknowns[unknown]);
        copy.unknowns.push_back(entry->second);
      }
    }
    part.interior = puzzle_.interior + static_cast<int>(puzzle_.unknowns.size() - part.unknowns.size());
    return part;
  }

  const Puzzle& puzzle_;
  TilePos tile_;
  std::int64_t budget_;
};

}  // namespace

CertainMove with_proof(const Puzzle& puzzle, CertainMove move, std::int64_t budget) {
  const Prover prover(puzzle, move.tile, budget);
  ClueSet clues = prover.linked_clues();
  const auto local = prover.enough_of(clues);
  const bool use_total = !local && puzzle.mines_left;
  if (local) clues = *local;
  if (use_total) {
    clues.clear();
    for (std::size_t clue = 0; clue < puzzle.clues.size(); ++clue) clues.push_back(static_cast<int>(clue));
  }
  move.reason = use_total ? HintReason::mine_total : HintReason::combination;
  for (const int clue : prover.trimmed(std::move(clues), use_total)) move.proof.push_back(puzzle.clues[clue].tile);
  return move;
}

}  // namespace isosweep::solver
