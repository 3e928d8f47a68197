#pragma once

#include "proto/server_messages.hpp"
#include "server/rooms/backend.hpp"

namespace isosweep::server {

// The server's rooms, awake or not, the fullest first. It reads the store, so call it off the rooms' threads. Throws
// core::StoreError.
std::vector<store::RoomListing> all_rooms(Backend& backend);
// Those that a lobby shows.
std::vector<proto::RoomSummary> listed_among(std::vector<store::RoomListing> rooms);
// What a lobby is told without the server's password.
proto::RoomList withheld_room_list(const Config& config);

}  // namespace isosweep::server
