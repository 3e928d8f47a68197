#include "server/directory/endpoint.hpp"

#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/percent.hpp"
#include "common/text/trim.hpp"

namespace isosweep::directory {

std::string Endpoint::text() const {
  return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
}

std::optional<Endpoint> parse_endpoint(std::string_view text, std::uint16_t usual_port) {
  text = trimmed(text);
  const bool bracketed = text.starts_with('[');
  const std::size_t end = text.find(bracketed ? ']' : ':');
  if (bracketed && end == std::string_view::npos) return std::nullopt;
  Endpoint endpoint{lower_case(bracketed ? text.substr(1, end - 1) : text.substr(0, end)), usual_port};
  const char* allowed = bracketed ? "0123456789abcdef:." : "abcdefghijklmnopqrstuvwxyz0123456789-_.";
  if (endpoint.host.empty() || endpoint.host.find_first_not_of(allowed) != std::string::npos) return std::nullopt;

  text.remove_prefix(endpoint.host.size() + (bracketed ? 2 : 0));
  if (text.empty()) return endpoint;
  endpoint.port = text.starts_with(':') ? parse_integer<std::uint16_t>(text.substr(1)).value_or(0) : std::uint16_t{0};
  return endpoint.port != 0 ? std::optional(endpoint) : std::nullopt;
}

std::optional<RedisUrl> parse_redis_url(std::string_view text) {
  constexpr std::string_view scheme = "redis://";
  constexpr std::uint16_t redis_port = 6379;
  text = trimmed(text);
  if (lower_case(text.substr(0, scheme.size())) != scheme) return std::nullopt;
  text.remove_prefix(scheme.size());
  if (text.ends_with('/')) text.remove_suffix(1);

  RedisUrl url;
  if (const std::size_t at = text.rfind('@'); at != std::string_view::npos) {
    if (!text.starts_with(':')) return std::nullopt;
    url.password = percent_decoded(text.substr(1, at - 1));
    text.remove_prefix(at + 1);
  }
  const auto server = parse_endpoint(text, redis_port);
  if (!server) return std::nullopt;
  url.server = *server;
  return url;
}

}  // namespace isosweep::directory
