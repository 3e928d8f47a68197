#pragma once

#include "core/contest/contest.hpp"
#include "server/runtime/config.hpp"
#include "server/store/room_records.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

struct LoadedRoom {
  store::RoomRecord record;
  std::unique_ptr<core::Contest> contest;
};

proto::Error no_such_room(const std::string& name);

// Makes the room `main`, unless it is there, and gives it any settings that are fixed. A game in progress is left to
// end.
void ensure_main_room(store::Database& database, const Config& config, game::TimePoint now);

// Reads a sleeping room from the store, so not for a room's thread. The board's memory counts against `address`.
std::variant<LoadedRoom, proto::Error> load_room(store::Store& store, core::MemoryQuota& memory,
                                                 const std::string& name, const std::string& address);

}  // namespace isosweep::server
