#include "common/text/url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "common/text/ascii.hpp"

namespace isosweep {

namespace urls = boost::urls;

std::optional<Url> parse_url(std::string_view text) {
  std::string server = (text.find("://") == text.npos ? "//" : "") + std::string(text);
  const std::size_t start = server.find("//") + 2;
  // People write paths with characters that a URL may not have.
  server = server.substr(0, server.find_first_of("/?#", start));
  // Boost 1.81 ends a name such as 10.0.0.5.example.org after the address that it starts with, unless a letter is
  // first.
  const std::size_t added = server[start] == '[' ? 0 : 1;
  server.insert(start, added, 'x');
  const auto url = urls::parse_uri_reference(server);
  // It also takes whatever follows a port or a bracket for a path.
  if (!url || !url->encoded_path().empty() || url->has_userinfo()) return std::nullopt;
  if (url->host_type() == urls::host_type::ipvfuture || server.find('%') != server.npos) return std::nullopt;
  const std::string host = url->host_address().substr(added);
  if (host.empty()) return std::nullopt;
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
