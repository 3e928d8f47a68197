#pragma once

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/role.hpp>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

// For link.cpp alone.
namespace isosweep::desktop {

// A byte stream that is plain or TLS, as chosen at run time. It also erases the handlers' types, so that Beast's
// operations are compiled once and Asio's once, and not for each pair. That is safe because one thread runs them all.
class Wire {
 public:
  using ErrorCode = boost::system::error_code;
  using Socket = boost::asio::ip::tcp::socket;
  using TlsStream = boost::asio::ssl::stream<Socket&>;
  using executor_type = Socket::executor_type;

  explicit Wire(boost::asio::io_context& io) : socket_(io) {}

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& socket() { return socket_; }
  TlsStream& start_tls(boost::asio::ssl::context& context) { return tls_.emplace(socket_, context); }
  [[nodiscard]] std::chrono::steady_clock::time_point last_heard() const { return last_heard_; }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    boost::asio::mutable_buffer first;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto it = boost::asio::buffer_sequence_begin(buffers); it != end && first.size() == 0; ++it) first = *it;
    read(first, erased(std::forward<Handler>(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    outgoing_.resize(boost::asio::buffer_size(buffers));
    boost::asio::buffer_copy(boost::asio::buffer(outgoing_), buffers);
    write(erased(std::forward<Handler>(handler)));
  }

  void close() {
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
  }

  // Beast finds these two by name. The closing handshake has shown that nothing was cut off, so TLS needs none.
  friend void beast_close_socket(Wire& wire) { wire.close(); }
  template <typename Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Wire& wire, Handler&& handler) {
    wire.close();
    wire.defer(
        [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))] { (*held)(ErrorCode{}); });
  }

 private:
  using Done = std::function<void(ErrorCode, std::size_t)>;

  template <typename Handler>
  static Done erased(Handler&& handler) {
    return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               ErrorCode error, std::size_t bytes) { (*held)(error, bytes); };
  }

  void defer(std::function<void()> task) { boost::asio::post(get_executor(), std::move(task)); }

  void read(boost::asio::mutable_buffer buffer, Done done) {
    Done noted = [this, done = std::move(done)](ErrorCode error, std::size_t bytes) {
      if (bytes > 0) last_heard_ = std::chrono::steady_clock::now();
      done(error, bytes);
    };
    if (tls_) return tls_->async_read_some(buffer, std::move(noted));
    socket_.async_read_some(buffer, std::move(noted));
  }

  void write(Done done) {
    const boost::asio::const_buffer buffer(outgoing_.data(), outgoing_.size());
    if (tls_) return tls_->async_write_some(buffer, std::move(done));
    socket_.async_write_some(buffer, std::move(done));
  }

  Socket socket_;
  std::optional<TlsStream> tls_;
  std::vector<char> outgoing_;
  std::chrono::steady_clock::time_point last_heard_;
};

}  // namespace isosweep::desktop
