#include "server/admin/room_catalog.hpp"

#include "server/runtime/limits.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

std::vector<store::RoomListing> all_rooms(Backend& backend) {
  auto rooms = backend.store.read(store::list_rooms);
  const Census::Rooms awake = backend.census.rooms_everywhere();
  for (auto& [summary, listed] : rooms) {
    const auto now = awake.find(summary.name);
    if (now == awake.end()) continue;
    summary.players = now->second.players - now->second.spectators;
    summary.spectators = now->second.spectators;
    listed = now->second.listed;
  }
  std::stable_sort(rooms.begin(), rooms.end(),
                   [](const auto& a, const auto& b) { return a.summary.players > b.summary.players; });
  return rooms;
}

std::vector<proto::RoomSummary> listed_among(std::vector<store::RoomListing> rooms) {
  std::vector<proto::RoomSummary> listed;
  for (store::RoomListing& room : rooms) {
    if (room.listed && listed.size() < max_rooms_listed) listed.push_back(std::move(room.summary));
  }
  return listed;
}

proto::RoomList withheld_room_list(const Config& config) {
  return {.server_password = !config.password.empty(),
          .max_tiles = config.max_tiles,
          .features = features_of(config),
          .withheld = true};
}

}  // namespace isosweep::server
