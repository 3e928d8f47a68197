#pragma once

#include "core/replication/board_changes.hpp"
#include "core/replication/contest_view.hpp"
#include "core/runtime/alarm.hpp"

namespace isosweep::core {

// Decides when a room's players get updates, and builds them. Socket writes are the cost, so a small room answers at
// once and a busy one sends each client at most one update a tick.
class Broadcaster {
 public:
  // For a client that reads too slowly. Must remove them.
  using DropReader = std::function<void(PlayerId)>;

  Broadcaster(Tasks& tasks, DropReader drop_reader);

  // One with the same id gives up their place.
  void add(std::shared_ptr<Subscriber> client);
  void remove(PlayerId player);
  // In the order they came.
  [[nodiscard]] const Subscribers& subscribers() const { return subscribers_; }

  using ReadClock = std::function<game::TimePoint()>;

  // Call flush() before the game that is being shown ends.
  void show_game(ContestView& contest, ReadClock read_clock);
  void show_changes(const game::Changes& changes, int team = 0);
  void show_progress(int percent);
  void show_clock_stopped(bool stopped);
  // Someone has come or gone, which may change their row on the scoreboard, or who has one.
  void show_presence(const proto::PlayerInfo& player);
  // The game has erased a name or a text by itself.
  void show_names();
  void show_room(const proto::RoomInfo& room);
  [[nodiscard]] const proto::RoomInfo& room() const { return room_; }
  // An event about a tile reaches only its player's audience.
  void announce(const proto::Event& event, std::optional<PlayerTile> place = std::nullopt);
  void tell(Subscriber& client, const proto::Event& event);

  // Where teams play. A new stage sends everyone their board afresh; a change of teams or of a team's
  // phase goes out at once; other progress waits for the next slow tick.
  void show_stage();
  void show_teams();
  void show_standings();
  void set_watched(Subscriber& client, int team);

  // Completes the welcome with the game and the room, and sends it.
  void welcome(Subscriber& client, proto::Welcome welcome);
  void set_view(Subscriber& client, TileRect view);
  void set_windows(Subscriber& client, const std::vector<proto::OverviewWindow>& windows);
  void set_cursor(Subscriber& client, TilePos tile);
  void set_followed(Subscriber& client, PlayerId player);
  void drained(const Subscriber& client);

  void flush();

  [[nodiscard]] std::chrono::milliseconds tick() const;
  [[nodiscard]] bool has_ticks() const;
  // No update goes out before this.
  [[nodiscard]] Instant next_round() const;

 private:
  struct Round {
    CursorRound cursors;
    std::optional<std::vector<proto::Standing>> standings{};
    bool served_overview = false;
  };

  [[nodiscard]] BoardChanges& board_of(const Subscriber& client) { return boards_.at(client.seat.board); }
  [[nodiscard]] proto::GameInfo describe(int team) const;
  [[nodiscard]] std::optional<std::int64_t> audience_of(const proto::Event& event) const;
  void resend_board(Subscriber& client);
  [[nodiscard]] bool crowd() const { return subscribers_.size() > proto::crowd_size; }
  [[nodiscard]] Instant next_slow_tick() const;
  [[nodiscard]] Instant cursors_due() const;
  void flush_soon();
  void begin_slow_tick();
  void hold_back(Subscriber& client, bool slow_tick);
  proto::EncodedUpdate build_update(Subscriber& client, Round& round, bool slow_tick);

  Tasks& tasks_;
  Subscribers subscribers_;
  DropReader drop_reader_;
  std::map<int, BoardChanges> boards_;  // by team
  ContestView* contest_ = nullptr;
  ReadClock read_clock_;
  proto::RoomInfo room_;

  EventBoard events_;
  // The scoreboard, the overview and a crowd's counters go out only with a slow tick. A slow tick is a large write, so
  // it reaches a crowd a part at a time, over several rounds.
  bool slow_tick_has_news_ = false;
  bool standings_changed_ = false;
  bool slow_tick_under_way_ = false;

  Alarm alarm_;
  Instant flushed_at_{};
  Instant slow_tick_at_{};
  std::size_t rounds_ = 0;
};

}  // namespace isosweep::core
