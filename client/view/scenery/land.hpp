#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "client/view/camera/space.hpp"
#include "client/view/paint/scroll_cache.hpp"
#include "client/view/scenery/depths.hpp"
#include "client/world/replica.hpp"
#include "client/world/sectors.hpp"

namespace isosweep::view {

// What is wild, in play, settled and built on, in one part of the board.
class Land {
 public:
  struct Plot {
    world::Sector sector{};
    std::vector<int> roofs{};  // the colours of those who worked there
    bool blooming = false;
    GridPoint origin{};  // its village has spread this far from there
    double spread = 0;

    friend bool operator==(const Plot&, const Plot&) = default;
  };
  struct Survey {
    TileRect tiles;
    world::TimePoint now{};
    std::span<const TilePos> spotlit{};  // numbers that must show
    bool bare = false;                   // nothing settles
  };
  enum class Blooms : std::uint8_t { to_come, under_way, over };

  static constexpr double max_clearance = 7;
  // While tiles can be told apart, the wilds reach past the board by at most this many times Terrain::max_bleed.
  static constexpr double largest_bleed_scale = 5;

  // Lists what looks different now, in the part that it knew already.
  void refresh(const world::Replica& replica, const Survey& survey, Damage& damage);

  [[nodiscard]] bool empty() const { return squares_.empty(); }
  [[nodiscard]] const Plot& plot(TilePos sector) const;
  // See Depths. Off the board it is that of the nearest tile.
  [[nodiscard]] int depth(TilePos tile) const;
  // How far it is along the grid to the nearest tile of another depth's sign: negative in the wilds.
  [[nodiscard]] double room(GridPoint point) const;
  // From 0 on settled ground, through a half under the play, to 1 in the wilds.
  [[nodiscard]] double wildness(GridPoint point) const;
  // How far it is along the grid to the nearest place on the board that has no village, up to max_clearance.
  [[nodiscard]] double clearance(GridPoint point, Blooms blooms = Blooms::under_way) const;
  // Whether a village has taken the place of this tile's flag.
  [[nodiscard]] bool is_built_over(TilePos tile) const;

 private:
  struct Square {
    Plot plot{};
    Depths depths{};
    world::Revision checked = 0;    // the replica's tiles when `cells` was last known to be right
    world::Revision revision = 0;   // the latest of its own and its neighbours'
    VisibleArea cells{TileRect{}};  // with the depths' margin
  };

  void move_to(TileRect sectors);
  void measure(Square& square, TilePos sector, const world::Replica& replica, Damage& damage) const;

  BoardSize board_;
  TileRect sectors_;
  std::vector<Square> squares_;
  std::vector<TilePos> spotlit_;
  bool bare_ = false;
};

}  // namespace isosweep::view
