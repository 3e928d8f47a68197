#pragma once

#include <variant>

#include "server/net/net_config.hpp"

namespace isosweep::server_net {

struct HttpRequest {
  std::string_view method{};
  std::string_view target{};
  std::optional<std::string_view> origin{};
  bool upgrade = false;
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

using Route = std::variant<HttpReply, Report, EnterRoom>;

Route route(const HttpRequest& request, const NetConfig& config);

bool is_allowed_origin(std::string_view origin, const NetConfig& config);

}  // namespace isosweep::server_net
