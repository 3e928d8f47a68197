#pragma once

#include "client/world/replica.hpp"
#include "common/game/replay.hpp"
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
  // Plays the steps up to the position. Stops at the deadline, so that a long jump takes several frames and not one
  // long one. Returns the mines that went off.
  std::vector<PlayerTile> catch_up(world::TimePoint now, world::TimePoint deadline);
  void set_view(TileRect view, world::TimePoint now);

  [[nodiscard]] bool caught_up() const { return finished() || next_step() > position_; }
  [[nodiscard]] bool finished() const;
  // For a finished playback: whether the rules led to the result that the file records.
  [[nodiscard]] bool ends_as_recorded() const { return game::outcome_of(game_.view().status()) == replay_.outcome; }
  // The game's own clock.
  [[nodiscard]] Time elapsed() const;
  [[nodiscard]] world::Replica& replica() { return replica_; }

 private:
  void rewind();
  void add_chunk(proto::Update& update, ChunkPos chunk) const;

  game::Replay replay_;
  game::Game game_;
  sync::PublicGame shown_;
  world::Replica replica_;
  std::size_t steps_played_ = 0;
  Time position_{};
  TileRect view_;
};

}  // namespace isosweep::session
