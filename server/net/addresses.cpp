#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <charconv>

namespace isosweep::server_net {
namespace {

constexpr Subnet all_of_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};
constexpr std::size_t ipv4_offset = 12;

std::string ip_text(int family, const void* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, bytes, text.data(), text.size());
}

}  // namespace

std::optional<IpAddress> parse_ip(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  const std::string trimmed(text.substr(0, std::min(text.find('%'), text.find_last_not_of(" \t") + 1)));
  IpAddress address = all_of_ipv4.address;
  if (inet_pton(AF_INET, trimmed.c_str(), &address[ipv4_offset]) == 1) return address;
  if (inet_pton(AF_INET6, trimmed.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

bool Subnet::contains(const IpAddress& other) const {
  for (int bit = 0; bit < prefix_bits; ++bit) {
    if (((address[bit / 8] ^ other[bit / 8]) & 0x80 >> bit % 8) != 0) return false;
  }
  return true;
}

std::optional<Subnet> parse_subnet(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_ip(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Subnet{*address};
  const int implied_bits = text.find(':') == std::string_view::npos ? all_of_ipv4.prefix_bits : 0;
  int bits = 0;
  const auto [end, error] = std::from_chars(text.data() + slash + 1, text.data() + text.size(), bits);
  if (error != std::errc{} || end != text.data() + text.size() || bits < 0 || bits > 128 - implied_bits)
    return std::nullopt;
  return Subnet{*address, implied_bits + bits};
}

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

std::string address_key(const IpAddress& address) {
  if (all_of_ipv4.contains(address)) return ip_text(AF_INET, &address[ipv4_offset]);
  IpAddress network{};
  std::copy_n(address.begin(), network.size() / 2, network.begin());
  return ip_text(AF_INET6, network.data()) + "/64";
}

std::string network_address() {
  std::string found = "127.0.0.1";
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return found;
  for (const ifaddrs* each = interfaces; each; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
    found = ip_text(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr);
    break;
  }
  freeifaddrs(interfaces);
  return found;
}

}  // namespace isosweep::server_net
