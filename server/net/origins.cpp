#include "server/net/origins.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/url.hpp"

namespace isosweep::server_net {
namespace {

// Of an origin or a Host header. Empty if it is neither.
std::string host_name_in(std::string_view text) { return parse_url(text).value_or(Url{}).host; }

bool is_local_name(const std::string& name) {
  return !name.empty() && (parse_ip(name) || name.find('.') == std::string::npos || name.ends_with(".local"));
}

bool is_declared_name(const std::string& name, const NetConfig& config) {
  return std::any_of(config.allowed_origins.begin(), config.allowed_origins.end(), [&](const std::string& allowed) {
    return allowed == "*" || (!name.empty() && host_name_in(allowed) == name);
  });
}

// A stranger's words, on their way to the log.
std::string header_excerpt(std::string_view value) {
  constexpr std::size_t longest = 80;
  std::string excerpt(value.substr(0, longest));
  std::replace_if(excerpt.begin(), excerpt.end(), [](unsigned char c) { return c <= ' ' || c >= 0x7f; }, '?');
  return excerpt;
}

}  // namespace

std::string folded_without_slash(std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  return lower_case(text);
}

std::string origin_of(std::string_view url) {
  const Url parts = parse_url(url).value_or(Url{});
  const bool secure = parts.scheme == "wss" || parts.scheme == "https";
  const bool has_port = parts.port && parts.port != (secure ? "443" : "80");
  return (secure ? "https://" : "http://") + bracketed(parts.host) + (has_port ? ':' + *parts.port : "");
}

// Browsers set both headers themselves. The scheme may be either, because TLS ends at a proxy.
bool is_from_own_page(const HttpRequest& request) {
  const std::string origin = folded_without_slash(request.origin.value_or(""));
  const std::string host(request.host);
  const auto reached = parse_url(host);
  if (!reached) return false;
  if (origin == origin_of("http://" + host) || origin == origin_of("https://" + host)) return true;
  // The usual setting for nginx, Host $host, leaves the port out.
  return request.peer != PeerKind::public_peer && !reached->port &&
         (origin.starts_with("http://") || origin.starts_with("https://")) && host_name_in(origin) == reached->host;
}

bool is_allowed_origin(std::string_view origin, const NetConfig& config) {
  return std::any_of(config.allowed_origins.begin(), config.allowed_origins.end(), [&](const std::string& allowed) {
    return allowed == "*" || folded_without_slash(allowed) == folded_without_slash(origin);
  });
}

std::optional<HttpReply> origin_refusal(const HttpRequest& request, const NetConfig& config, bool serves_client) {
  // The server that forwards a request has checked it.
  if (!request.origin || request.peer == PeerKind::cluster_server) return std::nullopt;
  if (is_allowed_origin(*request.origin, config) || (serves_client && is_from_own_page(request))) return std::nullopt;
  return refusal_for(proto::Reason::foreign_page, 403,
                     fmt::format("This server does not accept a page from {} that reaches it as {}. If the page is its "
                                 "own, have the proxy pass Host on, or set --public-url; if not, see --allow-origin.",
                                 header_excerpt(*request.origin), header_excerpt(request.host)));
}

std::optional<HttpReply> name_refusal(const HttpRequest& request, const NetConfig& config) {
  if (request.peer != PeerKind::private_peer) return std::nullopt;
  if (request.origin ? is_allowed_origin(*request.origin, config) : !request.from_browser) return std::nullopt;
  const std::string name = host_name_in(request.host);
  if (is_local_name(name) || is_declared_name(name, config)) return std::nullopt;
  return refusal_for(proto::Reason::unknown_name, 403,
                     fmt::format("This server does not know itself as {}, so it refuses browsers that use that name. "
                                 "If the name is its own, give its address with --public-url.",
                                 header_excerpt(name.empty() ? request.host : name)));
}

}  // namespace isosweep::server_net
