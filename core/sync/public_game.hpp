#pragma once

#include "core/sync/public_island.hpp"
#include "core/sync/sector_map.hpp"

namespace isosweep::sync {

// A rectangle of tiles as a client is told it.
struct ShownTiles {
  proto::Patch patch;
  std::vector<PlayerTile> owners{};
};

// In a crowd, one with a place goes only to that player and to those who look there.
struct PlacedEvent {
  proto::Event event;
  std::optional<PlayerTile> place{};
};

// A step's landings, rescues, sites and cleared sectors. A flood that takes several steps names only a few in each.
std::vector<PlacedEvent> events_of(const game::Changes& changes);

// All that players may be told of a game, as parts of messages. A room's updates and a replay's are built from this
// alone, and it leads to no mine. It lasts no longer than the game that `view` shows.
struct PublicGame {
  PublicGame(GameId game_id, game::PublicView game_view)
      : id(game_id), view(game_view), overview(game_view), sectors(game_view) {}

  // Call after each committed step. Reports the overview's blocks that changed.
  void follow(const game::Changes& changes, const OverviewGrid::Changed& changed);
  // Reports them all, a part at a time: for when a player who has cleared sectors changes colour.
  void every_block(const OverviewGrid::Changed& changed) const;

  // `now` is on the game's own clock.
  [[nodiscard]] proto::GameInfo info(game::TimePoint now) const;
  // Everyone's, most tiles first.
  [[nodiscard]] std::vector<proto::Score> scores() const;
  // The rectangle lies within one chunk. In Lanterns, the viewer is the owner of the numbers that only they see.
  [[nodiscard]] ShownTiles tiles(TileRect rect, PlayerId viewer = nobody) const;
  [[nodiscard]] int color_of(PlayerId player) const;
  // The rectangle lies within overview.blocks(level).
  [[nodiscard]] proto::OverviewPatch blocks(std::size_t level, TileRect rect) const;

  // For a won expedition: its time-lapse, its monuments, and who helped.
  void add_credits(proto::Result& ending) const;
  [[nodiscard]] PublicIsland island() const { return {view, players}; }

  GameId id;
  game::PublicView view;
  OverviewGrid overview;
  SectorMap sectors;
  Roster players{};  // the names and colours of those who have played
  PlayerId asked_by = nobody;
  int progress = 0;
  bool clock_stopped = false;
  bool practice = false;
  bool mines_hidden = false;  // a lost game shows only what was played, while rivals still race on its layout
  // With every player's score; each client gets only the leaders' and its own.
  std::shared_ptr<const proto::Result> result{};
};

}  // namespace isosweep::sync
