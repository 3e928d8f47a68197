#pragma once

#include <boost/asio/local/stream_protocol.hpp>

#include "server/net/connections.hpp"
#include "server/net/listener.hpp"

// The operator's way in: a Unix socket in the data folder, for the server's own user. A request is its words, each
// ended by a NUL, up to the end of the stream. The reply is one status character and then the text.
namespace isosweep::server_net {

using LocalProtocol = asio::local::stream_protocol;

inline constexpr char admin_success = '+';
inline constexpr char admin_failure = '-';

// A socket's path is limited to about 100 bytes, so a longer one goes through a descriptor of its folder.
class AdminAddress {
 public:
  explicit AdminAddress(const std::filesystem::path& data);
  AdminAddress(const AdminAddress&) = delete;
  AdminAddress& operator=(const AdminAddress&) = delete;
  ~AdminAddress();

  [[nodiscard]] const LocalProtocol::endpoint& endpoint() const { return endpoint_; }

 private:
  int folder_ = -1;
  LocalProtocol::endpoint endpoint_;
};

class AdminSocket {
 public:
  // Throws boost::system::system_error.
  explicit AdminSocket(Site& site);
  AdminSocket(const AdminSocket&) = delete;
  AdminSocket& operator=(const AdminSocket&) = delete;
  ~AdminSocket();

  void close() { listener_.close(); }

 private:
  AdminAddress address_;
  Listener<LocalProtocol> listener_;
};

}  // namespace isosweep::server_net
