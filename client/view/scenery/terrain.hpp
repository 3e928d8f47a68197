#pragma once

#include "client/gfx/color.hpp"
#include "client/view/camera/space.hpp"
#include "client/view/paint/palette.hpp"
#include "client/world/replica.hpp"

namespace isosweep::view {

// Smooth noise from 0 to 1, whose features are about `size` across.
double noise(GridPoint point, double size, int seed);

// The lie of the land. It follows from the board's size and its public number, so everyone sees the same, and it tells
// nothing.
class Terrain {
 public:
  // It lasts as long as the replica's game.
  explicit Terrain(const world::Replica& replica);

  [[nodiscard]] BoardSize board() const { return board_; }
  [[nodiscard]] int seed() const { return seed_; }
  [[nodiscard]] const Landscape& landscape() const { return landscape_; }

  // The size of the coast's features, in tiles. It grows with the board, so that any island has a shape from afar.
  [[nodiscard]] double unit() const { return unit_; }
  // In tiles, and negative on the board: along each axis, and as the crow flies.
  [[nodiscard]] GridPoint past_edges(GridPoint point) const;
  [[nodiscard]] double off_board(GridPoint point) const;
  // In units, seawards from the cliff's edge, which lies off the board and at most max_rim from it.
  [[nodiscard]] double off_cliff(GridPoint point) const;
  static constexpr double max_rim = 4.6;
  // In units, from the foot of the cliff to the water.
  [[nodiscard]] double beach_width(GridPoint point) const;

  // Rivers and lakes lie where this is between -1 and 1.
  [[nodiscard]] double river(GridPoint point) const;
  // From open meadow at 0 to deep forest at 1.
  [[nodiscard]] double woods(GridPoint point) const;
  // Sun and shade on the hills.
  [[nodiscard]] gfx::Color light_on_grass(GridPoint point) const;
  // Covered land. Regions meet in ragged lines, and where there are none the colours only drift.
  [[nodiscard]] Region region(GridPoint point) const;
  [[nodiscard]] gfx::Color wild_color(const SceneryColors& colors, GridPoint point) const;
  // How many tiles it reaches past the board's edge, at most max_bleed times `scale`.
  [[nodiscard]] double bleed(GridPoint point, double scale) const;
  static constexpr double max_bleed = 2;

 private:
  // In sectors, whose middles are whole numbers.
  [[nodiscard]] GridPoint among_regions(GridPoint point) const;

  BoardSize board_;
  const Landscape& landscape_;
  int seed_;
  double unit_;
};

}  // namespace isosweep::view
