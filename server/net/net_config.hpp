#pragma once

#include "proto/limits.hpp"
#include "server/net/addresses.hpp"

namespace isosweep::server_net {

struct NetConfig {
  std::string host{};  // empty for every address
  std::uint16_t port = proto::default_port;
  int threads = 1;
  std::vector<std::string> allowed_origins{};  // "*" allows any
  std::vector<Subnet> trusted_proxies{};
};

}  // namespace isosweep::server_net
