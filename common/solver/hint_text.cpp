#include "common/solver/hint_text.hpp"

#include <array>
#include <cmath>

namespace isosweep::solver {
namespace {

std::string explain_guess(const Hint& hint) {
  // An uncertain tile must never read as 0% or 100%.
  const std::string percent = std::to_string(std::clamp(std::lround(hint.mine_chance * 100), 1L, 99L)) + "%";
  if (hint.exact) return "Nothing is certain; this tile is the safest, with a mine in " + percent + " of cases.";
  return "No certain move was found nearby; this tile looks the safest, with a mine in roughly " + percent +
         " of cases.";
}

std::vector<std::string> clauses_of(const std::vector<Consequence>& steps, const Position& position) {
  using Kind = Consequence::Kind;
  constexpr std::array<std::string_view, 4> fates{" would be full", " would need all its other tiles",
                                                  " would touch too many mines", " would be short of mines"};
  std::vector<std::string> clauses;
  std::string squeezers;
  for (const auto& [tile, kind, settled] : steps) {
    const int value = number_of(position.area[tile]);
    std::string number = (value == 8 ? "an " : "a ") + std::to_string(value);
    if (kind == Kind::crowds || kind == Kind::starves) {
      squeezers.append(squeezers.empty() ? "" : " and ").append(number);
    } else if (squeezers.empty()) {
      clauses.push_back(number.append(fates[static_cast<std::size_t>(kind)]));
    } else {
      const char* fate = kind == Kind::too_many ? " would force too many mines on " : " would leave too few mines for ";
      clauses.push_back(squeezers.append(fate).append(number));
    }
  }
  return clauses;
}

std::string explain_refutation(const Hint& hint, const Position& position) {
  constexpr std::size_t most_clauses = 4;
  const std::vector<std::string> clauses = clauses_of(hint.refutation, position);
  std::string text = hint.advice == HintAdvice::mine ? "If this tile were safe, " : "If this tile were a mine, ";
  text += clauses.front();
  if (clauses.size() > most_clauses) return text + ", and further along the marked numbers " + clauses.back();
  for (std::size_t clause = 1; clause < clauses.size(); ++clause) text.append(", then ").append(clauses[clause]);
  return text;
}

std::string explain_certain(const Hint& hint, const Position& position) {
  const bool mine = hint.advice == HintAdvice::mine;
  const bool flagged = position.area[hint.tile] == Cell::flagged;
  const std::string verdict =
      mine ? "this tile is a mine." : (flagged ? "this tile is safe and its flag is wrong." : "this tile is safe.");
  const auto number = [&](std::size_t index) { return std::to_string(number_of(position.area[hint.proof[index]])); };
  if (!hint.refutation.empty()) return explain_refutation(hint, position) + "; so " + verdict;
  switch (hint.reason) {
    case HintReason::number_satisfied:
      if (number(0) == "0") return "A 0 touches no mines, so " + verdict;
      return "The " + number(0) + " already touches " + (number(0) == "1" ? "its mine" : "all its mines") + ", so " +
             verdict;
    case HintReason::number_needs_all:
      return "The " + number(0) + " has just enough covered neighbours for its " +
             (number(0) == "1" ? "mine" : "mines") + ", so " + verdict;
    case HintReason::overlap: {
      const std::string other = (number(0) == number(1) ? "the other " : "the ") + number(1);
      if (mine) return "The " + number(0) + " needs more mines than it can share with " + other + ", so " + verdict;
      return "The tiles that the " + number(0) + " shares with " + other + " must hold every mine that " + other +
             " still needs, so " + verdict;
    }
    case HintReason::mine_total:
      if (hint.proof.empty()) return "The count of mines left shows that " + verdict;
      return "The marked numbers and the count of mines left together show that " + verdict;
    default:
      return "In every way of placing mines that fits the " + std::to_string(hint.proof.size()) + " marked numbers, " +
             verdict;
  }
}

}  // namespace

std::string explain(const Hint& hint, const Position& position) {
  return hint.advice == HintAdvice::guess ? explain_guess(hint) : explain_certain(hint, position);
}

}  // namespace isosweep::solver
