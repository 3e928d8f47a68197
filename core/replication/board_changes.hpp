#pragma once

#include "core/replication/presence.hpp"
#include "core/sync/public_game.hpp"

namespace isosweep::core {

// A board that clients are shown, with its changes that are still to be sent. Tiles go out with each round of updates,
// and the scores and the overview with each slow tick.
struct BoardChanges {
  // One scale of the overview. Its changes gather until a slow tick publishes them as the layer's.
  struct Blocks {
    Layer layer;
    RectSet gathered{};
    Instant next_publication{};
  };

  explicit BoardChanges(sync::PublicGame& shown);

  void add(const game::Changes& changes);
  // Someone has come, gone or changed. Returns whether that shows on the scoreboard.
  bool update_row(const proto::PlayerInfo& player);
  // Returns whether some of the overview was held back for a later tick.
  bool begin_slow_tick(Instant now, bool crowd);
  // The tiles as that client sees them, if that is not as everyone does. It lasts until the end of the round.
  [[nodiscard]] std::optional<Layer> own_tiles(const proto::PlayerInfo& client) const;
  void end_round(bool served_overview);

  sync::PublicGame* game;
  Layer tiles;
  std::vector<Blocks> blocks;
  std::vector<TilePos> cleared_sectors{};
  bool scores_changed = false;
  bool slow_tick_has_scores = false;
  // For the round under way.
  proto::GameInfo info{};
  std::optional<ScoreRows> scoreboard{};
};

}  // namespace isosweep::core
