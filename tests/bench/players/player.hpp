#pragma once

#include <list>
#include <map>

#include "tests/bench/players/moves.hpp"
#include "tests/bench/players/replica.hpp"
#include "tests/bench/players/tally.hpp"

namespace isosweep::bench {

// What all the players of one run share.
struct Stage {
  int port = 0;
  bool baseline = false;  // the relay or the bare server, which know nothing of the game
  Poller poller{};
  Tally tally{};
  std::mt19937 random{7420};
  News news{};
  proto::Seq last_seq = 0;  // one count for all, so that a player who comes back starts above their last
};

class Player;

struct LoadRoom {
  struct Made {
    Move move;
    TimePoint due;
    const Player* by = nullptr;
  };

  std::string name;
  // Where the generator chose the layout, it plays on a board of its own, so that any server gets the same moves.
  std::optional<MineLayout> layout{};
  VisibleArea board{TileRect{}};
  std::map<TilePos, Made> moves{};  // the latest on each tile
  std::list<Player> players{};
};

struct PlayerPlan {
  proto::Join join{.name = "Load"};
  TileRect view{0, 0, proto::max_view_side, proto::max_view_side};
  TileRect plot = view;
  std::optional<proto::OverviewWindow> minimap{};
};

class Player {
 public:
  Player(Stage& stage, LoadRoom& room, const PlayerPlan& plan);

  void request(proto::RequestBody body);
  [[nodiscard]] std::optional<Move> next_move();
  // Each of these three is measured from `due`.
  void play(Move move, TimePoint due);
  void move(TimePoint due);
  void move_cursor(TimePoint due);

  // Has joined, and has an answer to everything.
  [[nodiscard]] bool settled() const { return socket_.upgraded() && unanswered_.empty(); }
  [[nodiscard]] bool dropped() const { return socket_.closed(); }
  [[nodiscard]] const Replica& replica() const { return replica_; }

 private:
  struct Asked {
    proto::RequestId id = 0;
    std::optional<LoadRoom::Made> made;
  };

  void send(proto::RequestBody body, std::optional<proto::RequestId> id);
  void receive(std::string_view message, TimePoint arrived);
  void note_change(TilePos tile, TimePoint arrived);
  void note_answer(proto::RequestId id, TimePoint arrived);
  [[nodiscard]] std::int64_t teammates() const { return std::ssize(room_.players) - 1; }
  [[nodiscard]] TileRect plot() const { return intersection(plot_, replica_.tiles().rect()); }

  Stage& stage_;
  LoadRoom& room_;
  TileRect plot_;
  Replica replica_;
  PolledSocket socket_;
  proto::RequestId next_id_ = 1;
  std::vector<Asked> unanswered_;
  TilePos cursor_;
};

}  // namespace isosweep::bench
