#include "server/platform/network.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>
// It needs those above.
#include <iphlpapi.h>

#include <array>
#include <vector>

namespace isosweep::server_platform {

// An adapter with a gateway comes first, because virtual machines add adapters that lead nowhere.
std::optional<std::string> network_address() {
  constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER | GAA_FLAG_SKIP_FRIENDLY_NAME;
  ULONG bytes = 0;
  if (GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &bytes) != ERROR_BUFFER_OVERFLOW) return std::nullopt;
  std::vector<IP_ADAPTER_ADDRESSES> adapters(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  if (GetAdaptersAddresses(AF_INET, flags, nullptr, adapters.data(), &bytes) != NO_ERROR) return std::nullopt;

  std::optional<std::string> found;
  for (const IP_ADAPTER_ADDRESSES* each = adapters.data(); each; each = each->Next) {
    const bool usable = each->OperStatus == IfOperStatusUp && each->IfType != IF_TYPE_SOFTWARE_LOOPBACK;
    if (!usable || !each->FirstUnicastAddress || (found && !each->FirstGatewayAddress)) continue;
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->FirstUnicastAddress->Address.lpSockaddr);
    std::array<char, INET_ADDRSTRLEN> text{};
    found = inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    if (each->FirstGatewayAddress) break;
  }
  return found;
}

// Windows does that unasked. Its SO_REUSEADDR would let a second server share the port.
void allow_quick_restart(NativeSocket /*socket*/) {}

// Windows has no such limit. Its send buffer also holds what is in flight, so a small one would slow distant players.
void limit_unsent_bytes(NativeSocket /*socket*/, int /*bytes*/) {}

void close_socket(NativeSocket socket) { closesocket(socket); }

}  // namespace isosweep::server_platform
