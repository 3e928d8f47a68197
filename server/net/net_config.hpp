#pragma once

#include <filesystem>

#include "proto/limits.hpp"
#include "server/net/addresses.hpp"
#include "server/runtime/endpoint.hpp"

namespace isosweep::server_net {

struct NetConfig {
  std::string host{};  // empty for every address
  std::uint16_t port = proto::default_port;
  int threads = 1;
  std::vector<std::string> allowed_origins{};  // "*" allows any
  std::string public_origin{};                 // of the server's own page, if --public-url names one
  std::vector<Subnet> trusted_proxies{};
  std::optional<server::Endpoint> peer_address{};  // with port 0 for the one that this server listens on
  std::filesystem::path web_root{};                // empty for the one installed with the server, if there is one
};

}  // namespace isosweep::server_net
