#pragma once

#include "server/net/asio_loop.hpp"
#include "server/net/net_config.hpp"
#include "server/people/profile_service.hpp"
#include "server/rooms/backend.hpp"
#include "server/site/download.hpp"

// What the two kinds of connection share. It includes no Beast.
namespace isosweep::server_net {

// Of log lines about requests that a proxy or a missing flag has spoilt. Strangers can cause them too.
inline constexpr core::Rate setup_warning_rate{1.0 / 60, 5};

// What a connection needs of its server.
struct Site {
  const NetConfig& config;
  server::Backend& backend;
  const server_site::WebRoot& web_root;
  server::ProfileService* profiles = nullptr;
  std::vector<AsioLoop*> loops{};  // one for each shard; the first also accepts connections
  // Connections past a limit that are being told so. Past this many they are just closed.
  server::Quota refusals{256};
  server_site::DownloadLimiter downloads{};
  core::TokenBucket<setup_warning_rate> setup_warnings{};
};

// A connection's place under the total limit and, once it is known, under its address's.
class ConnectionSlot {
 public:
  ConnectionSlot(server::AddressLimiter& address_limiter, server::Quota::Share share)
      : address_limiter_(address_limiter), share_(std::move(share)) {}
  ConnectionSlot(const ConnectionSlot&) = delete;
  ConnectionSlot& operator=(const ConnectionSlot&) = delete;
  ~ConnectionSlot() {
    if (!address_.empty()) address_limiter_.disconnect(address_);
  }

  // In place of any address that it was counted against before.
  bool count_against(const std::string& address) {
    if (!address_.empty()) address_limiter_.disconnect(std::exchange(address_, {}));
    if (address_limiter_.connect(address)) address_ = address;
    return !address_.empty();
  }
  [[nodiscard]] const std::string& address() const { return address_; }

  // Whom an undeclared proxy says that the connection is from. No limit goes by it.
  void claim(std::string address) { claimed_address_ = std::move(address); }
  [[nodiscard]] const std::string& claimed_address() const { return claimed_address_; }

  // From the cookie of the server's own page.
  std::string cookie_profile;

 private:
  server::AddressLimiter& address_limiter_;
  server::Quota::Share share_;
  std::string address_;
  std::string claimed_address_;
};

// Answers one request, or hands the socket to its room's thread.
void serve_http(Site& site, Socket socket);

}  // namespace isosweep::server_net
