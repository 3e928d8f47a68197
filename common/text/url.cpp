#include "common/text/url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "common/text/ascii.hpp"

namespace isosweep {

namespace urls = boost::urls;

std::optional<Url> parse_url(std::string_view text) {
  const std::string reference = (text.find("://") == text.npos ? "//" : "") + std::string(text);
  // People write paths with characters that a URL may not have.
  const std::string server = reference.substr(0, reference.find_first_of("/?#", reference.find("//") + 2));
  const auto url = urls::parse_uri_reference(server);
  if (!url || url->has_userinfo() || url->host_type() == urls::host_type::ipvfuture) return std::nullopt;
  // Boost 1.81 takes what follows a port or a bracket for a path.
  if (!url->encoded_path().empty()) return std::nullopt;
  const std::string host = url->host_address();
  if (host.empty() || url->encoded_host().find('%') != text.npos) return std::nullopt;
  const auto copy = [](const auto& part) { return std::string(part.begin(), part.end()); };
  return Url{lower_case(copy(url->scheme())), lower_case(host),
             url->has_port() ? std::optional(copy(url->port())) : std::nullopt};
}

std::string bracketed(const std::string& host) { return host.find(':') == host.npos ? host : '[' + host + ']'; }

std::optional<std::array<std::uint8_t, 4>> parse_ipv4(std::string_view text) {
  const auto address = urls::parse_ipv4_address(text);
  return address ? std::optional(address->to_bytes()) : std::nullopt;
}

bool is_ipv6(std::string_view text) { return urls::parse_ipv6_address(text).has_value(); }

std::string percent_encoded(std::string_view text) { return urls::encode(text, urls::unreserved_chars); }

std::string percent_decoded(std::string_view text) {
  const auto escaped = urls::make_pct_string_view(text);
  return escaped && text.find("%00") == text.npos ? escaped->decode() : std::string(text);
}

}  // namespace isosweep
