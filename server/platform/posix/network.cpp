#include "server/platform/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <memory>

namespace isosweep::server_platform {

namespace {

// Each line of Linux's table starts with an interface, a destination and a gateway.
bool has_gateway(std::string_view interface) {
  std::ifstream routes("/proc/net/route");
  for (std::string name, destination, gateway, rest;
       routes >> name >> destination >> gateway && std::getline(routes, rest);) {
    if (name == interface && gateway != "00000000") return true;
  }
  return false;
}

}  // namespace

// One with a gateway comes first, because containers and virtual machines add some that lead nowhere. A tunnel is no
// way in for those in the same room.
std::optional<std::string> network_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(first, freeifaddrs);
  std::optional<std::string> found;
  for (const ifaddrs* each = first; each; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(), text.size());
    if ((each->ifa_flags & IFF_POINTOPOINT) == 0 && has_gateway(each->ifa_name)) return text.data();
    if (!found) found = text.data();
  }
  return found;
}

void allow_quick_restart(NativeSocket socket) {
  const int on = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

void limit_unsent_bytes(NativeSocket socket, int bytes) {
  setsockopt(static_cast<int>(socket), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
}

void close_socket(NativeSocket socket) { ::close(static_cast<int>(socket)); }

}  // namespace isosweep::server_platform
