#pragma once

#include <map>

#include "common/sync/overview_grid.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::sync {

// A rectangle of tiles as a client is told it.
struct ShownTiles {
  proto::Patch patch;
  std::vector<PlayerTile> owners{};
};

// All that players may be told of a game, as parts of messages. A room's updates and a replay's are built from this
// alone, and it leads to no mine. It lasts no longer than the game that `view` shows.
struct PublicGame {
  PublicGame(GameId game_id, game::PublicView game_view) : id(game_id), view(game_view), overview(game_view) {}

  // Call after each committed step. Reports the overview's blocks that changed.
  void follow(const game::Changes& changes, const OverviewGrid::Changed& changed);

  // `now` is on the game's own clock.
  [[nodiscard]] proto::GameInfo info(game::TimePoint now) const;
  // Everyone's, most tiles first.
  [[nodiscard]] std::vector<proto::Score> scores() const;
  // The rectangle lies within one chunk.
  [[nodiscard]] ShownTiles tiles(TileRect rect) const;
  // The rectangle lies within overview.blocks(level).
  [[nodiscard]] proto::OverviewPatch blocks(std::size_t level, TileRect rect) const;

  GameId id;
  game::PublicView view;
  OverviewGrid overview;
  std::map<PlayerId, proto::PlayerInfo> players{};  // the names and colours of those who have played
  int progress = 0;
  bool clock_stopped = false;
  bool practice = false;
  // With every player's score; each client gets only the leaders' and its own.
  std::shared_ptr<const proto::Result> result{};
};

}  // namespace isosweep::sync
