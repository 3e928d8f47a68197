#pragma once

#include "server/net/asio_loop.hpp"
#include "server/net/net_config.hpp"
#include "server/rooms/shard.hpp"

// What the two kinds of connection share. It includes no Beast.
namespace isosweep::server_net {

// What a connection needs of its server.
struct Site {
  const NetConfig& config;
  rooms::Services& services;
  rooms::Shards shards{};
  std::vector<AsioLoop*> loops{};  // one for each shard; the first also accepts connections
  // Connections past a limit that are being told so. Past this many they are just closed.
  rooms::Budget refusals{256};
};

// A connection's place under the total limit and, once it is known, under its address's.
class Admission {
 public:
  Admission(rooms::Gate& gate, rooms::Budget::Share share) : gate_(gate), share_(std::move(share)) {}
  Admission(const Admission&) = delete;
  Admission& operator=(const Admission&) = delete;
  ~Admission() {
    if (!address_.empty()) gate_.disconnect(address_);
  }

  bool count_against(const std::string& address) {
    if (gate_.connect(address)) address_ = address;
    return !address_.empty();
  }
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  rooms::Gate& gate_;
  rooms::Budget::Share share_;
  std::string address_;
};

// Answers one request, or hands the socket to its room's thread.
void serve_http(Site& site, Socket socket);

}  // namespace isosweep::server_net
