#pragma once

#include "core/contest/contest.hpp"
#include "server/runtime/config.hpp"
#include "server/runtime/store_tasks.hpp"
#include "server/runtime/worker_pool.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

struct LoadedRoom {
  store::RoomRecord record;
  std::unique_ptr<core::Contest> contest;
};

proto::Error no_such_room(const std::string& name);

// Makes the room `main`, unless it is there, and gives it any settings that are fixed. A game in progress is left to
// end.
void ensure_main_room(store::Database& database, const Config& config, game::TimePoint now);

// Reads sleeping rooms from the store, off the rooms' threads.
class RoomLoader {
 public:
  using Done = std::function<void(std::variant<LoadedRoom, proto::Error>)>;

  RoomLoader(store::Store& store, WorkerPool& workers, core::MemoryQuota& memory, game::TimePoint started_at)
      : store_(store), workers_(workers), memory_(memory), started_at_(started_at) {}

  // The work and the board's memory count against `address`.
  void load(StoreTasks& tasks, const std::string& name, const std::string& address, const Done& done) const;

 private:
  store::Store& store_;
  WorkerPool& workers_;
  core::MemoryQuota& memory_;
  game::TimePoint started_at_;
};

}  // namespace isosweep::server
