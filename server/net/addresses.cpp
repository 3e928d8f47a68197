#include "server/net/addresses.hpp"

#include <algorithm>

namespace isosweep::server_net {

bool is_among(const IpAddress& address, const std::vector<Subnet>& subnets) {
  return std::any_of(subnets.begin(), subnets.end(), [&](const Subnet& subnet) { return subnet.contains(address); });
}

IpAddress client_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies) {
  IpAddress client = peer;
  while (is_among(client, proxies)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const auto earlier = parse_ip(forwarded_for.substr(comma + 1));
    if (!earlier) break;
    client = *earlier;
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return client;
}

}  // namespace isosweep::server_net
