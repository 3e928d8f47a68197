#pragma once

#include "client/world/resources.hpp"
#include "common/ecs/world.hpp"

// Who has cleared which sector, as far as the server has said, and which are just coming to life.
namespace isosweep::world {

struct Sector {
  bool cleared = false;
  bool perfect = false;
  int color = 0;  // the clearer's

  friend bool operator==(Sector, Sector) = default;
};

Sector sector_from(char symbol);

// Life spreads from the middle of these tiles. It has a Lifetime.
struct Bloom {
  TileRect tiles;
};

void apply_sectors(ecs::World& world, const proto::OverviewPatch& patch);
// An event comes ahead of the overview, so it also marks the sector as cleared.
void start_bloom(ecs::World& world, const proto::SectorCleared& event, TimePoint now);
void start_winning_bloom(ecs::World& world, TimePoint now);

// Looks sectors up quickly. It is good until the next message.
class Sectors {
 public:
  // With `won_blooms`, all of a won board that is no expedition counts as cleared, by whoever opened most.
  Sectors(const ecs::World& world, bool won_blooms);

  // Of the block of that scale which holds the tile. A coarser overview stands in for one that has not arrived, but not
  // for single sectors.
  [[nodiscard]] Sector at(TilePos tile, int scale = sector_side) const;
  // Whether the server has told of that very sector.
  [[nodiscard]] bool is_known(TilePos tile) const;
  // What holds for the whole board at once.
  [[nodiscard]] Sector everywhere() const { return everywhere_; }

 private:
  BoardSize board_;
  const ProgressMap* map_ = nullptr;
  Sector everywhere_;
};

}  // namespace isosweep::world
