#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "common/board/rules.hpp"
#include "common/board/visible_area.hpp"

namespace isosweep::view {

// How far each tile of a sector is from the play, going only by what everyone sees. It is 0 for a tile in play. It
// counts upwards into settled ground, whose numbers are finished and whose flags those numbers prove, and downwards
// into the wilds, which are covered and touch no number.
class Depths {
 public:
  static constexpr int deepest = 5;
  // They depend on the tiles up to so far from the sector.
  static constexpr int margin = deepest + 1;

  explicit Depths(int everywhere = -deepest) { values_.fill(static_cast<std::int8_t>(everywhere)); }
  // `cells` are the sector's whole square and its margin. The `spotlit` tiles are in play, whatever they show.
  Depths(const VisibleArea& cells, BoardSize board, std::span<const TilePos> spotlit);

  // For a tile of the sector.
  [[nodiscard]] int at(TilePos tile) const {
    return values_[TileRect{0, 0, sector_side, sector_side}.index({tile.x % sector_side, tile.y % sector_side})];
  }

  friend bool operator==(const Depths&, const Depths&) = default;

 private:
  std::array<std::int8_t, std::size_t{sector_side} * sector_side> values_{};
};

}  // namespace isosweep::view
