#include "server/net/routes.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "proto/text.hpp"
#include "server/site/download.hpp"

namespace isosweep::server_net {
namespace {

std::string folded_without_slash(std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  return lower_case(text);
}

// Browsers set both headers themselves. The scheme may be either, because TLS ends at a proxy.
bool is_from_own_page(const HttpRequest& request) {
  const std::string origin = folded_without_slash(request.origin.value_or(""));
  const std::string host(request.host);
  return !host.empty() && (origin == origin_of("http://" + host) || origin == origin_of("https://" + host));
}

}  // namespace

std::string origin_of(std::string_view url) {
  std::string folded = lower_case(url);
  const bool secure = folded.starts_with("wss://") || folded.starts_with("https://");
  if (const std::size_t scheme_end = folded.find("://"); scheme_end != std::string::npos)
    folded.erase(0, scheme_end + 3);
  std::string authority = folded.substr(0, folded.find('/'));
  if (authority.ends_with(secure ? ":443" : ":80")) authority.erase(authority.rfind(':'));
  return (secure ? "https://" : "http://") + authority;
}

bool asks_for_echo(std::string_view target) { return target.ends_with("?echo"); }

bool is_allowed_origin(std::string_view origin, const NetConfig& config) {
  return std::any_of(config.allowed_origins.begin(), config.allowed_origins.end(), [&](const std::string& allowed) {
    return allowed == "*" || folded_without_slash(allowed) == folded_without_slash(origin);
  });
}

Route route(const HttpRequest& request, const NetConfig& config, const server_site::WebRoot& web_root) {
  if (request.method != "GET" && request.method != "HEAD") return HttpReply{405, "Only GET and HEAD are served.\n"};
  // Any web page can aim its visitor's browser at a server on the visitor's own network.
  if (request.origin && !is_allowed_origin(*request.origin, config) &&
      !(web_root.has_client() && is_from_own_page(request))) {
    return HttpReply{403, "This server does not accept web pages from that origin; see --allow-origin.\n"};
  }
  const std::string_view exact_path = request.target.substr(0, request.target.find('?'));
  const std::string path = folded_without_slash(exact_path);
  if (path == "/healthz") return Report::health;
  if (path == "/metrics") return Report::metrics;
  if (path == "/api/rooms") return Report::room_list;
  const bool wants_page = !request.upgrade && server_site::accepts(request.accept, "text/html");
  if (path.empty() && wants_page) return SendFile{&web_root.page(0)};
  if (path.empty() && !request.upgrade) {
    return HttpReply{200, "This is an Isosweep server. To play, paste this address into the Isosweep client.\n"};
  }
  if (exact_path.starts_with('/') && !request.upgrade) {
    if (const auto* file = web_root.find(lower_case(exact_path.substr(1)))) return SendFile{file};
  }

  constexpr std::string_view rooms = "/rooms/";
  if (!path.starts_with(rooms)) return HttpReply{404, "There is nothing here. A room's address ends in /rooms/NAME.\n"};
  auto name = proto::fold_room_name(path.substr(rooms.size()));
  if (!name) return HttpReply{404, "A room's name is 1 to 32 of a-z, 0-9 and '-'.\n"};
  if (wants_page) return SendFile{&web_root.page(exact_path.ends_with('/') ? 2 : 1)};
  if (!request.upgrade)
    return HttpReply{426, "This is an Isosweep room. To play, paste this address into the Isosweep client.\n"};
  return EnterRoom{std::move(*name)};
}

}  // namespace isosweep::server_net
