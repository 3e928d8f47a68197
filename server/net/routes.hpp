#pragma once

#include <variant>

#include "server/net/origins.hpp"
#include "server/site/web_root.hpp"

namespace isosweep::server_net {

enum class Report : std::uint8_t { health, metrics, room_list };

// For a handshake, and for a probe: a plain GET that asks whether a handshake would get through.
struct EnterRoom {
  std::string name;
};

struct SendFile {
  const server_site::File* file;
};

using Route = std::variant<HttpReply, Report, EnterRoom, SendFile>;

Route route(const HttpRequest& request, const NetConfig& config, const server_site::WebRoot& web_root);

// Whether a room's URL ends in ?echo. A browser cannot ping, so it sends empty messages and asks to have them back.
bool asks_for_echo(std::string_view target);

}  // namespace isosweep::server_net
