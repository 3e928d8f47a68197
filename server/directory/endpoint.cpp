#include "server/directory/endpoint.hpp"

#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"
#include "common/text/url.hpp"

namespace isosweep::directory {

std::string Endpoint::text() const { return bracketed(host) + ":" + std::to_string(port); }

std::optional<Endpoint> parse_endpoint(std::string_view text, std::uint16_t usual_port) {
  const auto url = parse_url(trimmed(text));
  if (!url || text.find_first_of("/?#") != text.npos) return std::nullopt;
  if (!url->port) return Endpoint{url->host, usual_port};
  const auto port = parse_integer_between<std::uint16_t>(*url->port, 1, 65'535);
  return port ? std::optional(Endpoint{url->host, *port}) : std::nullopt;
}

std::optional<RedisUrl> parse_redis_url(std::string_view text) {
  constexpr std::string_view scheme = "redis://";
  constexpr std::uint16_t redis_port = 6379;
  text = trimmed(text);
  if (lower_case(text.substr(0, scheme.size())) != scheme) return std::nullopt;
  text.remove_prefix(scheme.size());
  if (text.ends_with('/')) text.remove_suffix(1);

  RedisUrl url;
  // Hosts paste passwords without escaping them, which no URL parser takes.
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
