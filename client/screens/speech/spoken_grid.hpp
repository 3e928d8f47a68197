#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/board/geometry.hpp"

namespace isosweep::screens {

// What a screen reader is given of a board of any size.
struct SpokenGrid {
  std::string name{};
  BoardSize size{};
  TileRect part{};
  std::vector<std::string> tiles{};  // of that part, row by row
  std::optional<TilePos> cursor{};
};

}  // namespace isosweep::screens
