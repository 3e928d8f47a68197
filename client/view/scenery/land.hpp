#pragma once

#include "client/view/paint/scroll_cache.hpp"
#include "client/world/replica.hpp"
#include "client/world/sectors.hpp"

namespace isosweep::view {

// Along a cleared sector's border with one that is not, the first row has numbers that still matter, and the second
// has the flags that those count. Grass begins after the first, and whatever stands keeps clear of both.
inline constexpr double numbers_margin = 1;
inline constexpr double flags_margin = 2;

// Where there is life at one moment, in one part of the board.
class Land {
 public:
  struct Plot {
    world::Sector sector{};
    world::Revision tiles = 0;  // of a cleared one, for its craters and flags
    bool blooming = false;
    GridPoint origin{};  // life has spread this far from there
    double spread = 0;

    friend bool operator==(const Plot&, const Plot&) = default;
  };

  enum class Blooms : std::uint8_t { to_come, under_way, over };

  static constexpr double max_clearance = 7;

  Land() = default;
  Land(const world::Replica& replica, TileRect tiles, world::TimePoint now);

  [[nodiscard]] bool has_life() const { return has_life_; }
  [[nodiscard]] const Plot& plot(TilePos sector) const;
  // How far it is along the grid to the nearest place on the board that has no life, up to max_clearance.
  [[nodiscard]] double clearance(GridPoint point, Blooms blooms = Blooms::under_way) const;
  // Whether scenery takes the tile's place.
  [[nodiscard]] bool grows_over(TilePos tile, Cell cell) const;
  void list_changes(const Land& before, Damage& damage) const;

 private:
  BoardSize board_;
  TileRect sectors_;
  std::vector<Plot> plots_;
  bool has_life_ = false;
};

}  // namespace isosweep::view
