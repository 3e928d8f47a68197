#include "server/runtime/endpoint.hpp"

#include "common/text/number.hpp"
#include "common/text/trim.hpp"
#include "common/text/url.hpp"

namespace isosweep::server {

std::string Endpoint::text() const { return bracketed(host) + ":" + std::to_string(port); }

std::optional<Endpoint> parse_endpoint(std::string_view text, std::uint16_t usual_port) {
  const auto url = parse_url(trimmed(text));
  if (!url || text.find_first_of("/?#") != text.npos) return std::nullopt;
  if (!url->port) return Endpoint{url->host, usual_port};
  const auto port = parse_integer_between<std::uint16_t>(*url->port, 1, 65'535);
  return port ? std::optional(Endpoint{url->host, *port}) : std::nullopt;
}

}  // namespace isosweep::server
