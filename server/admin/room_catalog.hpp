#pragma once

#include "proto/server_messages.hpp"
#include "server/rooms/census.hpp"
#include "server/runtime/config.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

struct RoomReport {
  proto::RoomSummary summary;
  bool listed = true;
};

// Those that a lobby shows.
std::vector<proto::RoomSummary> listed_among(std::vector<RoomReport> rooms);

// The server's rooms, awake or not, the fullest first. It reads the store, so use it off the rooms' threads. Throws
// store::StoreError.
class RoomCatalog {
 public:
  RoomCatalog(const Config& config, store::Store& store, const Census& census)
      : config_(config), store_(store), census_(census) {}

  [[nodiscard]] std::vector<RoomReport> all() const;
  // For the lobby.
  [[nodiscard]] proto::RoomList listed() const;
  // For someone without the server's password. It reads nothing.
  [[nodiscard]] proto::RoomList withheld() const;

 private:
  const Config& config_;
  store::Store& store_;
  const Census& census_;
};

}  // namespace isosweep::server
