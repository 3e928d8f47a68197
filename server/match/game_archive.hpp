#pragma once

#include "server/match/board_factory.hpp"
#include "server/match/table.hpp"

namespace isosweep::server {

// A game that is ready to go on the table.
struct NextGame {
  enum class Origin : std::uint8_t { settings, resumed, retried, rewound };

  Origin origin = Origin::settings;
  GameId earlier = 0;  // the game that it comes from
  store::GameRecord record{};
  store::Racers racers{};  // whom a new race takes over from the last
  Table table{};
};

// Makes it the room's current game, or says why it cannot be.
std::optional<proto::Error> save_next_game(store::Database& database, const BoardFactory& boards, store::RoomKey room,
                                           const NextGame& next, game::TimePoint now);

struct ComebackOrder {
  store::RoomKey room = 0;
  Comeback comeback;
  GameId new_id = 0;  // unless it keeps its own
  PlayerId player = nobody;
  std::string address;
};

// Brings a room's earlier games back from the store, and layouts that were left there, off the room's thread.
class GameArchive {
 public:
  using Fetched = std::variant<NextGame, proto::Error>;

  GameArchive(store::Store& store, WorkerPool& workers, SharedQuota& memory)
      : store_(store), workers_(workers), memory_(memory) {}

  void fetch(Tasks& tasks, const ComebackOrder& order, const std::function<void(Fetched)>& done) const;
  // Calls `done` with null if the store could not give it, and `failed` if the work could not be done for now.
  void fetch_layout(Tasks& tasks, const LiveGame& game, const std::string& address,
                    const std::function<void(game::SharedLayout)>& done,
                    const std::function<void(const proto::Error&)>& failed) const;

 private:
  [[nodiscard]] Fetched read(store::Database& database, const ComebackOrder& order) const;

  store::Store& store_;
  WorkerPool& workers_;
  SharedQuota& memory_;
};

}  // namespace isosweep::server
