#include "server/admin/room_catalog.hpp"

#include "server/runtime/limits.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

std::vector<RoomReport> RoomCatalog::all() const {
  std::vector<store::RoomListing> stored;
  store_.read([&](store::Database& database) { stored = store::list_rooms(database); });
  const Census::Rooms awake = census_.rooms();
  std::vector<RoomReport> reports;
  for (const store::RoomListing& room : stored) {
    const Census::AwakeRoom now = awake.contains(room.name) ? awake.at(room.name) : Census::AwakeRoom{0, room.listed};
    reports.push_back({{room.name, now.players - now.spectators, room.locked, room.size.width, room.size.height,
                        room.mines, room.phase, room.revealed, room.mode, now.spectators},
                       now.listed});
  }
  std::stable_sort(reports.begin(), reports.end(),
                   [](const RoomReport& a, const RoomReport& b) { return a.summary.players > b.summary.players; });
  return reports;
}

std::vector<proto::RoomSummary> listed_among(std::vector<RoomReport> rooms) {
  std::vector<proto::RoomSummary> listed;
  for (RoomReport& room : rooms) {
    if (room.listed && listed.size() < max_rooms_listed) listed.push_back(std::move(room.summary));
  }
  return listed;
}

proto::RoomList RoomCatalog::listed() const {
  proto::RoomList list = withheld();
  list.rooms = listed_among(all());
  list.withheld = false;
  return list;
}

proto::RoomList RoomCatalog::withheld() const {
  return {.server_password = !config_.password.empty(),
          .max_tiles = config_.max_tiles,
          .features = features_of(config_),
          .withheld = true};
}

}  // namespace isosweep::server
