#pragma once

#include <map>
#include <random>

#include "common/generator/generate.hpp"
#include "common/solver/position.hpp"

namespace isosweep::testing {

int between(std::mt19937& random, int least, int most);

// Throws if the request is refused.
MineLayout generated(BoardSize size, int mines, TilePos start, bool no_guess, std::uint64_t seed);

solver::Position position_from(const std::vector<std::string>& rows, int mines);

// Small enough for brute force, with scattered numbers, hit mines, and flags that are right and wrong.
solver::Position random_position(std::mt19937& random);

// For each covered tile, the share of fitting layouts that put a mine on it, from trying every subset. Reads only the
// numbers that are listed, and the total only if asked to.
std::map<TilePos, double> brute_force(const solver::Position& position, const std::vector<TilePos>& numbers,
                                      bool use_total);
std::map<TilePos, double> brute_force(const solver::Position& position);

std::string drawn(const solver::Position& position);

}  // namespace isosweep::testing
