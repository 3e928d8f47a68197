#pragma once

#include "server/match/board_factory.hpp"
#include "server/match/live_game.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

struct LoadedRoom {
  store::RoomRecord record;
  std::unique_ptr<LiveGame> game;
};

proto::Error no_such_room(const std::string& name);

// Makes the room `main`, unless it is there.
void ensure_main_room(store::Database& database, game::TimePoint now);

// Reads sleeping rooms from the store, off the rooms' threads.
class RoomLoader {
 public:
  using Done = std::function<void(std::variant<LoadedRoom, proto::Error>)>;

  RoomLoader(store::Store& store, WorkerPool& workers, const BoardFactory& boards)
      : store_(store), workers_(workers), boards_(boards) {}

  void load(Tasks& tasks, const std::string& name, const Done& done) const;

 private:
  store::Store& store_;
  WorkerPool& workers_;
  const BoardFactory& boards_;
};

}  // namespace isosweep::server
