#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/solver/puzzle.hpp"

namespace isosweep::solver {

enum class Certainty : std::uint8_t { open, safe, mine };

// Unknowns that touch the same clues, so that only the number of mines among them matters.
struct Group {
  IndexList unknowns;
  IndexList clues;
};

// Groups that are linked through clues, in an order that leaves few clues half done at any point.
using Component = std::vector<Group>;

// What a clue still asks for.
struct Need {
  int mines = 0;
  int tiles = 0;
};

// A puzzle after everything that single numbers prove, cut into independent parts.
struct Frontier {
  std::vector<Certainty> settled;  // by unknown
  std::vector<Need> needs;         // by clue
  std::vector<Component> components;
};

// Nothing if single numbers already contradict each other.
std::optional<Frontier> split_frontier(const Puzzle& puzzle);

}  // namespace isosweep::solver
