#include "server/net/addresses.hpp"

#include <algorithm>

#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::server_net {
namespace {

// "192.0.2.1" or "2001:db8::1", or with a port as IIS and Azure write them: "192.0.2.1:50002", "[2001:db8::1]:50002".
std::optional<IpAddress> last_entry(std::string_view forwarded_for) {
  std::string_view entry = trimmed(forwarded_for.substr(forwarded_for.rfind(',') + 1));
  if (const auto bare = parse_ip(entry)) return bare;
  const std::size_t colon = entry.rfind(':');
  if (colon != std::string_view::npos && parse_integer_between(entry.substr(colon + 1), 0, 65535))
    entry = entry.substr(0, colon);
  if (entry.starts_with('[') && entry.ends_with(']')) entry = entry.substr(1, entry.size() - 2);
  return parse_ip(entry);
}

}  // namespace

bool is_among(const IpAddress& address, const std::vector<Subnet>& subnets) {
  return std::any_of(subnets.begin(), subnets.end(), [&](const Subnet& subnet) { return subnet.contains(address); });
}

bool is_private(const IpAddress& address) {
  static const std::vector<Subnet> ranges{*parse_subnet("127.0.0.0/8"),
                                          *parse_subnet("10.0.0.0/8"),
                                          *parse_subnet("172.16.0.0/12"),
                                          *parse_subnet("192.168.0.0/16"),
                                          *parse_subnet("169.254.0.0/16"),
                                          *parse_subnet("100.64.0.0/10"),
                                          *parse_subnet("::1"),
                                          *parse_subnet("fc00::/7"),
                                          *parse_subnet("fe80::/10")};
  return is_among(address, ranges);
}

IpAddress client_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies) {
  IpAddress client = peer;
  while (is_among(client, proxies)) {
    const auto earlier = last_entry(forwarded_for);
    if (!earlier) break;
    client = *earlier;
    const std::size_t comma = forwarded_for.rfind(',');
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return client;
}

std::string claimed_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies) {
  if (!is_private(peer) || is_among(peer, proxies)) return {};
  const auto claimed = last_entry(forwarded_for);
  return claimed ? address_key(*claimed) : std::string();
}

}  // namespace isosweep::server_net
