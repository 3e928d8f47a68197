#pragma once

#include "server/directory/redis.hpp"
#include "server/directory/room_map.hpp"

namespace isosweep::directory {

// What one server tells the others.
struct Announcement {
  ServerId id;
  PeerServer server;
  std::string listing;                // its rooms as the lobby shows them; forgotten unless renewed
  std::vector<std::string> claims{};  // names that it takes, unless they are held
  std::vector<std::string> releases{};
};

struct SharedState {
  RoomMap map{};
  std::map<ServerId, std::string> listings{};
};

// The directory as Redis holds it. Each call is one atomic step, and throws std::runtime_error. Those that take an
// epoch do nothing and return nothing if Redis is in another, as when it has been emptied.
class Registry {
 public:
  explicit Registry(const RedisUrl& url) : redis_(url) {}

  // Adds what Redis lacks of this copy, and returns the epoch.
  std::string restore(const RoomMap& copy);
  std::optional<SharedState> announce(const std::string& epoch, const Announcement& announcement);
  // Who holds the name, or an empty id. If nobody does and `claimant` is not empty, it is theirs.
  std::optional<ServerId> holder(const std::string& epoch, const std::string& room, const ServerId& claimant);

 private:
  Redis redis_;
};

}  // namespace isosweep::directory
