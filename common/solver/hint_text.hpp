#pragma once

#include <string>

#include "common/solver/hint.hpp"

namespace isosweep::solver {

// The hint in English, from its other fields.
std::string explain(const Hint& hint, const Position& position);

}  // namespace isosweep::solver
