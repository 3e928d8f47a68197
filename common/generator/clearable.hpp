#pragma once

#include <optional>

#include "common/board/mine_layout.hpp"

namespace isosweep::solver {

// Whether a player who reveals the start can clear the board by logic alone, of any depth and with the mine total.
// False if the start is a mine. Nothing if the solver ran over its budget.
std::optional<bool> clearable_without_guess(const MineLayout& layout, TilePos start);

}  // namespace isosweep::solver
