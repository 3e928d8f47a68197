#pragma once

#include <string>
#include <vector>

namespace isosweep::testing {

struct Grade {
  bool cleared = false;
  bool needed_pairs = false;
  // Times that no one or two numbers proved anything, so that it played all that the numbers then showing proved.
  int hard_moments = 0;
};

// As clears_without_guess, but it goes on through hard moments. It never uses the mine total.
Grade grade_board(const std::vector<std::string>& rows, int start_x, int start_y);

// Plays rows of '*' and '.' from a start, and tells whether it cleared them by one or two numbers at a time. It is a
// second opinion on the generator, so it includes none of the product's code, and it reasons from revealed numbers
// alone.
bool clears_without_guess(const std::vector<std::string>& rows, int start_x, int start_y);

}  // namespace isosweep::testing
