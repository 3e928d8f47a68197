#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::server_net {

// An IPv4 address is held as ::ffff:a.b.c.d.
using IpAddress = std::array<std::uint8_t, 16>;

std::optional<IpAddress> parse_ip(std::string_view text);

struct Subnet {
  IpAddress address{};
  int prefix_bits = 128;

  [[nodiscard]] bool contains(const IpAddress& other) const;
};

// "10.0.0.0/8", "fd00::/8", or one address.
std::optional<Subnet> parse_subnet(std::string_view text);

bool is_among(const IpAddress& address, const std::vector<Subnet>& subnets);

// Who is at the far end: the peer, or if that is a trusted proxy, the last entry of X-Forwarded-For that is not one.
// The entries before it are whatever the client chose to send.
IpAddress client_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies);

// The name that limits and bans go by. One IPv6 subscriber has a whole /64, so that counts as one address.
std::string address_key(const IpAddress& address);

}  // namespace isosweep::server_net
