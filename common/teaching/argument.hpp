#pragma once

#include <optional>

#include "common/solver/hint.hpp"
#include "common/teaching/lesson.hpp"

namespace isosweep::teaching {

// One sentence, and what the board shows with it.
struct ArgumentStep {
  std::string claim{};     // its string is `argue.CLAIM`
  std::size_t number = 0;  // the two that the sentence may name, as indices of Argument::numbers
  std::size_t other = 0;
  std::vector<TilePos> shared{};
  std::vector<TilePos> mines{};  // on the supposition so far
  std::vector<TilePos> safe{};
};

// A hint, laid out to be taught.
struct Argument {
  solver::Hint hint{};
  std::vector<TilePos> numbers{};     // in the order of their letters
  std::vector<TilePos> known{};       // mines beside them that have no flag
  std::vector<ArgumentStep> steps{};  // at least one
  const Lesson* lesson = nullptr;
};

// The area must hold the hint's numbers and their neighbours.
Argument argument_of(const VisibleArea& area, solver::Hint hint);
// Nothing unless the tile is covered.
std::optional<Argument> argue_about(const solver::Position& position, TilePos tile);

}  // namespace isosweep::teaching
