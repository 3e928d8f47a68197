#include "common/solver/refutation.hpp"

#include <algorithm>

#include "common/solver/frontier.hpp"

namespace isosweep::solver {
namespace {

class Refuter {
 public:
  Refuter(const Puzzle& puzzle, const std::vector<TilePos>& numbers)
      : puzzle_(puzzle), values_(puzzle.unknowns.size(), Certainty::open), causes_(puzzle.unknowns.size(), given) {
    for (const Clue& clue : puzzle.clues) {
      if (std::find(numbers.begin(), numbers.end(), clue.tile) != numbers.end()) clues_.push_back(&clue);
    }
  }

  // False if the tile touches no number or has a value already.
  bool suppose(TilePos tile, bool mine) {
    const auto found = std::find(puzzle_.unknowns.begin(), puzzle_.unknowns.end(), tile);
    if (found == puzzle_.unknowns.end()) return false;
    Certainty& value = values_[found - puzzle_.unknowns.begin()];
    if (value != Certainty::open) return false;
    value = mine ? Certainty::mine : Certainty::safe;
    return true;
  }

  // Takes all that follows from the suppositions so far as given.
  void settle() {
    follow();
    std::fill(causes_.begin(), causes_.end(), given);
    steps_.clear();
  }

  std::vector<Consequence> refute() && {
    if (!follow() && !find_squeeze()) return {};
    std::vector<bool> needed(steps_.size());
    needed.back() = true;
    std::vector<Consequence> chain;
    for (std::size_t step = steps_.size(); step-- > 0;) {
      const auto [clue, kind] = steps_[step];
      if (!needed[step] && kind != Kind::crowds && kind != Kind::starves) continue;
      chain.insert(chain.begin(), {clue->tile, kind, tiles_of(step)});
      // A number is full because of its mines, and short because of its safe tiles.
      const bool by_mines = kind == Kind::satisfied || kind == Kind::too_many || kind == Kind::starves;
      for (const int unknown : clue->unknowns) {
        const bool counts = values_[unknown] == (by_mines ? Certainty::mine : Certainty::safe);
        if (counts && causes_[unknown] != given) needed[causes_[unknown]] = true;
      }
    }
    return chain;
  }

 private:
  using Kind = Consequence::Kind;
  static constexpr int given = -1;

  struct Step {
    const Clue* clue;
    Kind kind;
  };

  [[nodiscard]] std::vector<TilePos> tiles_of(std::size_t step) const {
    const bool squeezes = steps_[step].kind == Kind::crowds || steps_[step].kind == Kind::starves;
    std::vector<TilePos> tiles;
    for (const int unknown : steps_[step].clue->unknowns) {
      const bool shared = values_[unknown] == Certainty::open && steps_.back().clue->unknowns.contains(unknown);
      if (squeezes ? shared : causes_[unknown] == static_cast<int>(step)) tiles.push_back(puzzle_.unknowns[unknown]);
    }
    return tiles;
  }

  [[nodiscard]] std::optional<Kind> consequence_for(const Clue& clue) const {
    int missing = clue.mines;
    int open = 0;
    for (const int unknown : clue.unknowns) {
      missing -= values_[unknown] == Certainty::mine ? 1 : 0;
      open += values_[unknown] == Certainty::open ? 1 : 0;
    }
    if (missing < 0) return Kind::too_many;
    if (missing > open) return Kind::too_few;
    if (open == 0 || (missing > 0 && missing < open)) return std::nullopt;
    return missing == 0 ? Kind::satisfied : Kind::needs_all;
  }

  // True if it ends at a number that cannot be met.
  bool follow() {
    for (bool learnt = true; learnt;) {
      learnt = false;
      for (const Clue* clue : clues_) {
        const auto kind = consequence_for(*clue);
        if (!kind) continue;
        steps_.push_back({clue, *kind});
        if (kind == Kind::too_many || kind == Kind::too_few) return true;
        for (const int unknown : clue->unknowns) {
          if (values_[unknown] != Certainty::open) continue;
          values_[unknown] = kind == Kind::needs_all ? Certainty::mine : Certainty::safe;
          causes_[unknown] = static_cast<int>(steps_.size()) - 1;
        }
        learnt = true;
      }
    }
    return false;
  }

  // How many of its open tiles must get the value.
  [[nodiscard]] int still_needs(const Clue& clue, Certainty value) const {
    int needs = value == Certainty::mine ? clue.mines : clue.unknowns.size() - clue.mines;
    for (const int unknown : clue.unknowns) needs -= values_[unknown] == value ? 1 : 0;
    return needs;
  }

  // Whether numbers from the first on force more of the value on the target's tiles than it has room for. The tiles
  // that are taken have been counted for other numbers.
  bool squeeze(const Clue& target, Certainty value, int room, std::size_t first, const IndexList& taken) {
    if (room < 0) return true;
    for (std::size_t other = first; other < clues_.size(); ++other) {
      IndexList now_taken = taken;
      int forced = still_needs(*clues_[other], value);
      for (const int unknown : clues_[other]->unknowns) {
        if (values_[unknown] != Certainty::open) continue;
        if (!target.unknowns.contains(unknown)) {
          --forced;
        } else if (taken.contains(unknown)) {
          forced = 0;
        } else {
          now_taken.push_back(unknown);
        }
      }
      if (forced <= 0 || !squeeze(target, value, room - forced, other + 1, now_taken)) continue;
      steps_.push_back({clues_[other], value == Certainty::mine ? Kind::crowds : Kind::starves});
      return true;
    }
    return false;
  }

  bool find_squeeze() {
    for (const Clue* target : clues_) {
      for (const Certainty value : {Certainty::mine, Certainty::safe}) {
        if (!squeeze(*target, value, still_needs(*target, value), 0, {})) continue;
        steps_.push_back({target, value == Certainty::mine ? Kind::too_many : Kind::too_few});
        return true;
      }
    }
    return false;
  }

  const Puzzle& puzzle_;
  std::vector<const Clue*> clues_;
  std::vector<Certainty> values_;  // by unknown
  std::vector<int> causes_;        // by unknown: the step that gave its value
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Consequence> refute_opposite(const Puzzle& puzzle, const CertainMove& move,
                                         const std::vector<TilePos>& known_mines) {
  constexpr std::size_t longest_proof_to_follow = 96;
  if (move.proof.size() > longest_proof_to_follow) return {};
  Refuter refuter(puzzle, move.proof);
  for (const TilePos mine : known_mines) refuter.suppose(mine, true);
  refuter.settle();
  if (refuter.suppose(move.tile, !move.mine)) return std::move(refuter).refute();
  // A chain of single numbers settles it, so nothing can be taken as given.
  Refuter afresh(puzzle, move.proof);
  return afresh.suppose(move.tile, !move.mine) ? std::move(afresh).refute() : std::vector<Consequence>();
}

}  // namespace isosweep::solver
