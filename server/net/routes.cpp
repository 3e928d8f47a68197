#include "server/net/routes.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "proto/text.hpp"

namespace isosweep::server_net {
namespace {

std::string folded_without_slash(std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  return lower_case(text);
}

}  // namespace

bool is_allowed_origin(std::string_view origin, const NetConfig& config) {
  return std::any_of(config.allowed_origins.begin(), config.allowed_origins.end(), [&](const std::string& allowed) {
    return allowed == "*" || folded_without_slash(allowed) == folded_without_slash(origin);
  });
}

Route route(const HttpRequest& request, const NetConfig& config) {
  if (request.method != "GET" && request.method != "HEAD") return HttpReply{405, "Only GET and HEAD are served.\n"};
  // Any web page can aim its visitor's browser at a server on the visitor's own network.
  if (request.origin && !is_allowed_origin(*request.origin, config)) {
    return HttpReply{403, "This server does not accept web pages from that origin; see --allow-origin.\n"};
  }
  const std::string path = folded_without_slash(request.target.substr(0, request.target.find('?')));
  if (path == "/healthz") return Report::health;
  if (path == "/metrics") return Report::metrics;
  if (path == "/api/rooms") return Report::room_list;
  if (path.empty() && !request.upgrade) {
    return HttpReply{200, "This is an Isosweep server. To play, paste this address into the Isosweep client.\n"};
  }

  constexpr std::string_view rooms = "/rooms/";
  if (!path.starts_with(rooms)) return HttpReply{404, "There is nothing here. A room's address ends in /rooms/NAME.\n"};
  auto name = proto::fold_room_name(path.substr(rooms.size()));
  if (!name) return HttpReply{404, "A room's name is 1 to 32 of a-z, 0-9 and '-'.\n"};
  if (!request.upgrade)
    return HttpReply{426, "This is an Isosweep room. To play, paste this address into the Isosweep client.\n"};
  return EnterRoom{std::move(*name)};
}

}  // namespace isosweep::server_net
