#pragma once

#include <variant>

#include "server/net/net_config.hpp"
#include "server/site/web_root.hpp"

namespace isosweep::server_net {

struct HttpRequest {
  std::string_view method{};
  std::string_view target{};
  std::optional<std::string_view> origin{};
  bool upgrade = false;
  std::string_view host{};
  std::string_view accept{};
};

struct HttpReply {
  unsigned status = 200;
  std::string body{};
  std::string_view content_type = "text/plain; charset=utf-8";
};

enum class Report : std::uint8_t { health, metrics, room_list };

struct EnterRoom {
  std::string name;
};

struct SendFile {
  const server_site::File* file;
};

using Route = std::variant<HttpReply, Report, EnterRoom, SendFile>;

Route route(const HttpRequest& request, const NetConfig& config, const server_site::WebRoot& web_root);

bool is_allowed_origin(std::string_view origin, const NetConfig& config);

// What a browser calls the server at this URL: "wss://example.org:443/mines" gives "https://example.org".
std::string origin_of(std::string_view url);

// Whether a room's URL ends in ?echo. A browser cannot ping, so it sends empty messages and asks to have them back.
bool asks_for_echo(std::string_view target);

}  // namespace isosweep::server_net
