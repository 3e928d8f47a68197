#pragma once

#include <boost/asio/write.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <list>

#include "server/net/asio_loop.hpp"

namespace isosweep::server_net {

// The stream under a WebSocket. What Beast writes and what its owner writes directly go out whole and in order, so a
// message that the kernel takes at once costs the system call and little else.
class QueuedSocket {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): Asio asks for this name.
  using executor_type = Executor;
  using Done = std::function<void(IoError)>;

  explicit QueuedSocket(Socket socket) : socket_(std::move(socket)) {}

  Executor get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  // Takes from the front of `bytes` what can be sent without waiting, and returns whether that was all. The rest must
  // be queued next, which also reports any error.
  bool try_write(std::string& bytes) {
    if (queued_ > 0) return false;
    IoError error;
    if (!socket_.non_blocking() && socket_.non_blocking(true, error)) return false;
    bytes.erase(0, socket_.send(asio::buffer(bytes), 0, error));
    return bytes.empty();
  }

  // `done` is called later, and must keep this socket alive until then.
  void queue(std::string bytes, Done done) {
    const std::shared_ptr<Queue> waiting = queued_ > 0 ? queue_.lock() : std::make_shared<Queue>();
    const std::size_t size = waiting->emplace_back(Write{std::move(bytes), std::move(done)}).bytes.size();
    backlog_ += size;
    queue_ = waiting;
    if (++queued_ == 1) write_front(waiting);
  }

  // The bytes that are queued.
  [[nodiscard]] std::size_t backlog() const { return backlog_; }

  // For Beast.

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    // Reading into one buffer is a cheaper system call.
    asio::mutable_buffer first;
    const auto end = asio::buffer_sequence_end(buffers);
    for (auto next = asio::buffer_sequence_begin(buffers); next != end && first.size() == 0; ++next) first = *next;
    socket_.async_read_some(first, std::forward<Handler>(handler));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t size = asio::buffer_size(buffers);
    std::string bytes(size, '\0');
    asio::buffer_copy(asio::buffer(bytes), buffers);
    const auto held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    queue(std::move(bytes), [held, size](IoError error) { (*held)(error, error ? 0 : size); });
  }

  template <typename Handler>
  friend void async_teardown(boost::beast::role_type role, QueuedSocket& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  struct Write {
    std::string bytes;
    Done done;
  };
  using Queue = std::list<Write>;

  void write_front(const std::shared_ptr<Queue>& waiting) {
    asio::async_write(socket_, asio::buffer(waiting->front().bytes), [this, waiting](IoError error, std::size_t) {
      const Write written = std::move(waiting->front());
      waiting->pop_front();
      backlog_ -= written.bytes.size();
      if (--queued_ > 0) write_front(waiting);
      written.done(error);
    });
  }

  Socket socket_;
  // The write under way owns it. Its callbacks own this socket, so the socket's owning it would make a cycle.
  std::weak_ptr<Queue> queue_;
  std::size_t queued_ = 0;
  std::size_t backlog_ = 0;
};

}  // namespace isosweep::server_net
