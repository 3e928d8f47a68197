#pragma once

#include <spdlog/spdlog.h>

#include <boost/asio/basic_socket_acceptor.hpp>

#include "server/net/asio_loop.hpp"

namespace isosweep::server_net {

// Accepts connections until it is closed, whatever goes wrong.
class TcpListener {
 public:
  using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

  TcpListener(Acceptor acceptor, std::function<void(Socket)> serve)
      : acceptor_(std::move(acceptor)), retry_(acceptor_.get_executor()), serve_(std::move(serve)) {
    accept();
  }
  TcpListener(const TcpListener&) = delete;
  TcpListener& operator=(const TcpListener&) = delete;

  void close() { acceptor_.close(); }

 private:
  void accept() {
    acceptor_.async_accept([this](IoError error, Socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) return retry_after(error);
      // In this order, so that a connection that cannot be served is not the last.
      accept();
      serve_(std::move(socket));
    });
  }

  // Out of file descriptors, the same connection would fail again at once, and for ever.
  void retry_after(IoError error) {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_warning_) {
      spdlog::warn("Cannot accept connections for now: {}", error.message());
      next_warning_ = now + std::chrono::minutes(1);
    }
    retry_.expires_after(std::chrono::milliseconds(50));
    retry_.async_wait([this](IoError) { accept(); });
  }

  Acceptor acceptor_;
  Timer retry_;
  std::function<void(Socket)> serve_;
  core::Instant next_warning_{};
};

}  // namespace isosweep::server_net
