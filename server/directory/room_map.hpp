#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "server/directory/endpoint.hpp"

namespace isosweep::directory {

// Drawn once for each data folder, so that a server may change its address.
using ServerId = std::string;

struct PeerServer {
  Endpoint address{};
  std::string key{};  // shows that server that a forwarded connection comes from one of its peers

  friend bool operator==(const PeerServer&, const PeerServer&) = default;
};

// Which server holds each room. Every server keeps a whole copy, to route by while Redis is down and to fill Redis
// again, so that not even the rooms of a server that is down are forgotten.
struct RoomMap {
  std::string epoch{};  // drawn anew each time Redis is found empty
  std::map<std::string, ServerId> holders{};
  std::map<ServerId, PeerServer> servers{};

  friend bool operator==(const RoomMap&, const RoomMap&) = default;
};

void to_json(nlohmann::json& json, const PeerServer& server);
void from_json(const nlohmann::json& json, PeerServer& server);
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RoomMap, epoch, holders, servers)

struct Identity {
  ServerId id;
  std::string key;
};

// From the data folder, where it is made the first time. Throws std::runtime_error.
Identity load_identity(const std::filesystem::path& data);

// Empty if there is no readable copy: the servers rebuild it.
RoomMap load_room_map(const std::filesystem::path& data);
// Throws std::system_error.
void save_room_map(const std::filesystem::path& data, const RoomMap& map);

}  // namespace isosweep::directory
