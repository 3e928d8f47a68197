#include "server/net/routes.hpp"

#include "common/text/ascii.hpp"
#include "common/text/url.hpp"
#include "proto/links.hpp"
#include "proto/people.hpp"
#include "proto/text.hpp"
#include "server/net/profile_cookie.hpp"
#include "server/site/download.hpp"

namespace isosweep::server_net {
namespace {

constexpr std::string_view rooms_folder = "/rooms/";

std::string_view path_in(std::string_view target) { return target.substr(0, target.find('?')); }

// What stands before the punctuation that a link took along from its sentence, if it took any.
std::optional<std::string_view> before_punctuation(std::string_view path) {
  const std::size_t end = path.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-/");
  if (end == std::string_view::npos) return std::nullopt;
  const std::string rest = percent_decoded(path.substr(end));
  if (!proto::without_punctuation(rest).empty()) return std::nullopt;
  return path.substr(0, end);
}

// To the same folder, by a relative address, for proxies that add a prefix.
HttpReply redirect_to(std::string_view path, std::string_view target) {
  return {.status = 302,
          .body = "That link ends in punctuation.\n",
          .location = "./" + std::string(path.substr(path.rfind('/') + 1)) +
                      std::string(target.substr(path_in(target).size()))};
}

Route route_to_room(const HttpRequest& request, const server_site::WebRoot& web_root, bool wants_page) {
  const std::string_view exact_path = path_in(request.target);
  const auto mended = before_punctuation(exact_path);
  if (mended == "/" && !request.upgrade) return redirect_to(*mended, request.target);
  const std::string path = folded_without_slash(mended.value_or(exact_path));
  if (!path.starts_with(rooms_folder))
    return HttpReply{404, "There is nothing here. A room's address ends in /rooms/NAME.\n"};
  const std::string named = path.substr(rooms_folder.size());
  auto name = named == proto::profile_room && !wants_page ? named : proto::fold_room_name(named);
  if (!name) return HttpReply{404, "A room's name is 1 to 32 of a-z, 0-9 and '-'.\n"};
  if (request.upgrade || (request.target.ends_with("?probe") && !wants_page)) return EnterRoom{std::move(*name)};
  if (request.websocket_key) {
    return refusal_for(proto::Reason::no_websocket, 426,
                       "A WebSocket handshake came without its Upgrade and Connection headers. The proxy must pass "
                       "them on, over HTTP/1.1.");
  }
  if (mended) return redirect_to(*mended, request.target);
  if (wants_page) return SendFile{&web_root.page(exact_path.ends_with('/') ? 2 : 1)};
  return HttpReply{426, "This is an Isosweep room. To play, paste this address into the Isosweep client.\n"};
}

Route route_by_path(const HttpRequest& request, const server_site::WebRoot& web_root) {
  const std::string_view exact_path = path_in(request.target);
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
  return route_to_room(request, web_root, wants_page);
}

}  // namespace

bool asks_for_echo(std::string_view target) { return target.ends_with("?echo"); }

Route route(const HttpRequest& request, const NetConfig& config, const server_site::WebRoot& web_root) {
  // A browser asks this before it lets a page of another site send a password.
  if (request.method == "OPTIONS" && request.origin && is_allowed_origin(*request.origin, config)) return HttpReply{};
  if (request.method != "GET" && request.method != "HEAD") return HttpReply{405, "Only GET and HEAD are served.\n"};
  if (path_in(request.target) == "/profile" && !request.upgrade) return keep_profile(request, config);
  Route found = route_by_path(request, web_root);
  // The client's files are no secret, and a page that is refused the rest needs them to say why.
  if (std::holds_alternative<SendFile>(found)) return found;
  const bool to_room = std::holds_alternative<EnterRoom>(found);
  HttpRequest judged = request;
  // Only a probe is taken at its word, because its answer gives nothing away.
  if (to_room && !request.upgrade && !request.origin) judged.origin = request.claimed_origin;
  if (auto refusal = origin_refusal(judged, config, web_root.has_client())) return std::move(*refusal);
  if (const auto* report = std::get_if<Report>(&found); to_room || (report && *report != Report::health)) {
    if (auto refusal = name_refusal(judged, config)) return std::move(*refusal);
  }
  return found;
}

}  // namespace isosweep::server_net
