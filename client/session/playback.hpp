#pragma once

#include "client/world/replica.hpp"
#include "common/game/replay.hpp"
#include "core/sync/island_feed.hpp"
#include "core/sync/public_game.hpp"

namespace isosweep::session {

// Plays a replay through the real rules, and feeds a replica as a server would.
class Playback {
 public:
  using Time = std::chrono::milliseconds;

  explicit Playback(game::Replay replay);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  // From the first step.
  [[nodiscard]] Time position() const { return position_; }
  [[nodiscard]] Time length() const;
  // When the next step is due.
  [[nodiscard]] Time next_step() const;
  void seek(Time position);
  // Holds there, even within a step, until the next seek.
  void seek(game::Moment moment);
  // For playing on. Both seek to the end, and from the first keep_steps no cursors are shown.
  void add_step(game::Step step);
  void keep_steps(std::size_t count);
  // Plays the steps up to the position. Stops at the deadline, so that a long jump takes several frames and not one
  // long one. Returns the mines that went off.
  std::vector<PlayerTile> catch_up(world::TimePoint now, world::TimePoint deadline);
  void set_view(TileRect view, world::TimePoint now);
  // In Lanterns: whose numbers show. At first, everyone's.
  void set_viewer(PlayerId viewer, world::TimePoint now);
  [[nodiscard]] PlayerId viewer() const { return viewer_; }

  // Plays it all at once. Nothing unless it is of a won expedition.
  std::optional<proto::WonIsland> play_to_won_island();

  [[nodiscard]] bool caught_up() const { return finished() || (stop_ ? played_ >= *stop_ : next_step() > position_); }
  [[nodiscard]] bool finished() const;
  // For a finished playback: whether the rules led to the result that the file records.
  [[nodiscard]] bool ends_as_recorded() const { return game::outcome_of(game_.view().status()) == replay_.outcome; }
  // The game's own clock.
  [[nodiscard]] Time elapsed() const;
  [[nodiscard]] game::Moment moment() const { return played_; }
  [[nodiscard]] bool flooding() const { return game_.flooding(); }
  [[nodiscard]] const game::Replay& replay() const { return replay_; }
  [[nodiscard]] game::PublicView view() const { return game_.view(); }
  [[nodiscard]] world::Replica& replica() { return replica_; }

 private:
  void rewind();
  game::Step take_step();
  void add_chunk(proto::Update& update, ChunkPos chunk) const;

  game::Replay replay_;
  game::Game game_;
  sync::PublicGame shown_;
  sync::IslandFeed island_;
  world::Replica replica_;
  game::Moment played_;
  std::optional<game::Moment> stop_;
  Time position_{};
  TileRect view_;
  PlayerId viewer_ = game::everyone;
  bool shows_cursors_ = true;
};

}  // namespace isosweep::session
