#pragma once

#include "common/sync/public_game.hpp"
#include "server/rooms/presence.hpp"
#include "server/rooms/tasks.hpp"

namespace isosweep::rooms {

// Decides when a room's players get updates, and builds them. Socket writes are the cost, so a small room answers at
// once and a busy one sends each client at most one update a tick.
class Broadcaster {
 public:
  // Must remove the member from the roster.
  using DropReader = std::function<void(Member&)>;

  Broadcaster(Tasks& tasks, const Roster& roster, DropReader drop_reader);

  using ReadClock = std::function<game::TimePoint()>;

  // Call flush() before the game that is being shown ends.
  void show_game(sync::PublicGame& game, ReadClock read_clock);
  void show_changes(const game::Changes& changes);
  void show_progress(int percent);
  void show_clock_stopped(bool stopped);
  // Someone has come or gone, which may change their row on the scoreboard, or who has one.
  void show_presence(const proto::PlayerInfo& player);
  void show_room(const proto::RoomInfo& room);
  void announce(const proto::Event& event, std::optional<PlayerTile> place = std::nullopt);
  void tell(Member& member, const proto::Event& event);
  void accept(const Ticket& ticket);

  // Completes the welcome with the game and the room, and sends it.
  void welcome(Member& member, proto::Welcome welcome);
  void set_view(Member& member, TileRect view);
  void set_windows(Member& member, const std::vector<proto::OverviewWindow>& windows);
  void set_cursor(Member& member, TilePos tile);
  void set_followed(Member& member, PlayerId player);
  void drained(const Member& member);

  void flush();

  [[nodiscard]] std::chrono::milliseconds tick() const;

 private:
  struct Round {
    proto::GameInfo game;
    CursorRound cursors;
    std::optional<Scoreboard> scoreboard;
  };

  // One scale of the overview. Its changes gather until a beat publishes them as the layer's.
  struct Blocks {
    Layer layer;
    RectSet gathered{};
    Instant next_publication{};
  };

  [[nodiscard]] bool crowd() const { return roster_.members().size() > proto::crowd_size; }
  [[nodiscard]] Instant next_beat() const;
  void flush_soon();
  void begin_beat();
  void hold_back(Member& member, bool beat);
  proto::EncodedUpdate build_update(Member& member, Round& round, bool beat);

  Tasks& tasks_;
  const Roster& roster_;
  DropReader drop_reader_;
  sync::PublicGame* game_ = nullptr;
  ReadClock read_clock_;
  proto::RoomInfo room_;

  Layer tiles_;
  std::vector<Blocks> blocks_;
  EventBoard events_;
  // The scoreboard, the overview and a crowd's counters go out only on a slower beat. A beat is a large write, so it
  // reaches a crowd a part at a time, over several rounds.
  bool beat_has_news_ = false;
  bool scores_changed_ = false;
  bool beat_under_way_ = false;
  bool beat_has_scores_ = false;

  Alarm alarm_;
  Instant flushed_at_{};
  Instant beat_at_{};
  std::size_t rounds_ = 0;
};

}  // namespace isosweep::rooms
