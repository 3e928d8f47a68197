#pragma once

#include "proto/server_messages.hpp"
#include "server/rooms/services.hpp"

// What the server says about itself over HTTP.
namespace isosweep::rooms {

// Prometheus text. No label holds anything that a player chose.
std::string metrics_text(Services& services);

// Every room, the fullest first. It reads the store, so call it off the rooms' threads. Throws store::StoreError.
struct RoomReport {
  proto::RoomSummary summary;
  bool listed = true;
};
std::vector<RoomReport> report_rooms(Services& services);

// As report_rooms, for the lobby.
proto::RoomList listed_rooms(Services& services);

}  // namespace isosweep::rooms
