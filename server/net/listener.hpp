#pragma once

#include <spdlog/spdlog.h>

#include <boost/asio/basic_socket_acceptor.hpp>

#include "server/net/asio_loop.hpp"

namespace isosweep::server_net {

// Accepts connections until it is closed, whatever goes wrong.
template <typename Protocol>
class Listener {
 public:
  using Acceptor = asio::basic_socket_acceptor<Protocol, Executor>;
  using Accepted = asio::basic_stream_socket<Protocol, Executor>;

  Listener(Acceptor acceptor, std::function<void(Accepted)> serve)
      : acceptor_(std::move(acceptor)), retry_(acceptor_.get_executor()), serve_(std::move(serve)) {
    accept();
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  void close() { acceptor_.close(); }

 private:
  void accept() {
    acceptor_.async_accept([this](ErrorCode error, Accepted socket) {
      if (!acceptor_.is_open()) return;
      if (error) return retry_after(error);
      serve_(std::move(socket));
      accept();
    });
  }

  // Out of file descriptors, the same connection would fail again at once, and for ever.
  void retry_after(ErrorCode error) {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_warning_) {
      spdlog::warn("Cannot accept connections for now: {}", error.message());
      next_warning_ = now + std::chrono::minutes(1);
    }
    retry_.expires_after(std::chrono::milliseconds(50));
    retry_.async_wait([this](ErrorCode) { accept(); });
  }

  Acceptor acceptor_;
  Timer retry_;
  std::function<void(Accepted)> serve_;
  rooms::Instant next_warning_{};
};

}  // namespace isosweep::server_net
