#pragma once

#include <string>
#include <vector>

namespace isosweep::testing {

// Plays rows of '*' and '.' from a start, and tells whether it cleared them without a guess. It is a second opinion on
// the generator, so it includes none of the product's code, and it reasons from revealed numbers alone.
bool clears_without_guess(const std::vector<std::string>& rows, int start_x, int start_y);

}  // namespace isosweep::testing
