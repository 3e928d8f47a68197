#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace isosweep::server {

// An IPv4 address is held as ::ffff:a.b.c.d.
using IpAddress = std::array<std::uint8_t, 16>;

std::optional<IpAddress> parse_ip(std::string_view text);

struct Subnet {
  IpAddress address{};
  int prefix_bits = 128;

  [[nodiscard]] bool contains(const IpAddress& other) const;
  [[nodiscard]] bool overlaps(const Subnet& other) const { return contains(other.address) || other.contains(address); }
  // One spelling for each range, which parse_subnet() reads.
  [[nodiscard]] std::string text() const;
};

// "10.0.0.0/8", "fd00::/8", or one address.
std::optional<Subnet> parse_subnet(std::string_view text);

// The name that limits and bans go by. One IPv6 subscriber has a whole /64, so that counts as one address.
std::string address_key(const IpAddress& address);

}  // namespace isosweep::server
