#pragma once

#include <map>

#include "core/sync/overview_grid.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::sync {

using Roster = std::map<PlayerId, proto::PlayerInfo>;

// Who has cleared each block of an expedition at each scale of the overview. A block larger than a sector counts once
// all its sectors do. In any other mode it is empty. It reads no stored chunk.
class SectorMap {
 public:
  explicit SectorMap(game::PublicView view);

  // Call after each committed step. Reports the blocks that changed.
  void follow(const game::Changes& changes, const OverviewGrid::Changed& changed);

  // A sector symbol for each block, or one for them all.
  [[nodiscard]] std::string symbols(std::size_t level, TileRect blocks, const Roster& roster) const;
  // The sectors, sites and pins from after the player's last move, and after the step at `seen`. Nothing if there are
  // none, or if the player has neither moved in this game nor seen a step of it.
  [[nodiscard]] std::optional<proto::Meanwhile> meanwhile(PlayerId player, game::TimePoint seen,
                                                          const Roster& roster) const;
  // For a game that is won. It visits every sector.
  [[nodiscard]] proto::TimeLapse time_lapse(const Roster& roster) const;

 private:
  struct Claim {
    PlayerId player = nobody;
    bool cleared = false;
    bool perfect = false;
  };
  struct Grid {
    TileRect blocks;
    std::vector<Claim> claims;
  };
  class ClaimCount;

  // Works out the chunk's claims afresh, and reports the blocks larger than a sector that have become cleared.
  void survey(ChunkPos chunk, const OverviewGrid::Changed& changed);
  static char symbol_of(Claim claim, const Roster& roster);

  game::PublicView view_;
  std::vector<Grid> grids_;  // for each level but the finest, whose blocks are quarters of a sector
  ChunkGrid<game::TimePoint> last_cleared_;
};

}  // namespace isosweep::sync
