#include "server/net/forwarder.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/write.hpp>

#include "server/platform/network.hpp"

namespace isosweep::server_net {
namespace {

class Tunnel : public std::enable_shared_from_this<Tunnel> {
 public:
  Tunnel(Socket client, std::string handshake, std::shared_ptr<ConnectionSlot> slot, std::function<bool()> holder_lasts,
         Unreachable unreachable)
      : client_{std::move(client)},
        holder_{Socket(client_.socket.get_executor())},
        resolver_(client_.socket.get_executor()),
        timer_(client_.socket.get_executor()),
        handshake_(std::move(handshake)),
        slot_(std::move(slot)),
        holder_lasts_(std::move(holder_lasts)),
        unreachable_(std::move(unreachable)) {}

  void start(const server::Endpoint& holder) {
    timer_.expires_after(time_to_connect);
    timer_.async_wait([self = shared_from_this()](IoError error) {
      if (!error) self->give_up();
    });
    resolver_.async_resolve(holder.host, std::to_string(holder.port),
                            [self = shared_from_this()](IoError error, const Resolver::results_type& found) {
                              if (error || !self->unreachable_) return self->give_up();
                              self->connect(found);
                            });
  }

 private:
  using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;

  struct End {
    Socket socket;
    std::array<char, 8192> received{};
  };

  static constexpr std::chrono::seconds time_to_connect{3};
  // The holder pings a silent player and drops a dead one, so this is only for a network that has failed.
  static constexpr std::chrono::seconds longest_silence{90};
  static constexpr std::chrono::milliseconds time_between_checks{500};
  // The holder must feel a slow reader, so as to send it the latest state and not a queue of updates.
  static constexpr int max_kernel_bytes = 64 * 1024;

  void connect(const Resolver::results_type& found) {
    asio::async_connect(holder_.socket, found, [self = shared_from_this()](IoError error, const auto& /*endpoint*/) {
      if (error || !self->unreachable_) return self->give_up();
      self->open();
    });
  }

  void give_up() {
    if (!unreachable_) return;
    std::exchange(unreachable_, nullptr)(std::move(client_.socket));
    close();
  }

  void open() {
    unreachable_ = nullptr;
    IoError ignored;
    std::ignore = holder_.socket.set_option(asio::ip::tcp::no_delay(true), ignored);
    std::ignore = holder_.socket.set_option(Socket::receive_buffer_size(max_kernel_bytes), ignored);
    server_platform::limit_unsent_bytes(client_.socket.native_handle(), max_kernel_bytes);
    watch_holder();
    carry(holder_, client_);
    asio::async_write(holder_.socket, asio::buffer(handshake_),
                      [self = shared_from_this()](IoError error, std::size_t) {
                        if (!error) self->carry(self->client_, self->holder_);
                      });
  }

  void carry(End& from, End& to) {
    from.socket.async_read_some(asio::buffer(from.received), [self = shared_from_this(), &from, &to](
                                                                 IoError error, std::size_t bytes) {
      if (error) return self->pass_on_end(to);
      self->silence_ = {};
      asio::async_write(to.socket, asio::buffer(from.received, bytes), [self, &from, &to](IoError failed, std::size_t) {
        failed ? self->pass_on_end(to) : self->carry(from, to);
      });
    });
  }

  // Closing at once could lose the last words that are on their way in the other direction.
  void pass_on_end(End& to) {
    IoError ignored;
    std::ignore = to.socket.shutdown(Socket::shutdown_send, ignored);
    if (--directions_ == 0) close();
  }

  void watch_holder() {
    timer_.expires_after(time_between_checks);
    timer_.async_wait([self = shared_from_this()](IoError error) {
      if (error) return;
      const bool lasts = (self->silence_ += time_between_checks) < longest_silence && self->holder_lasts_();
      lasts ? self->watch_holder() : self->close();
    });
  }

  void close() {
    IoError ignored;
    std::ignore = client_.socket.close(ignored);
    std::ignore = holder_.socket.close(ignored);
    timer_.cancel();
  }

  End client_;
  End holder_;
  Resolver resolver_;
  Timer timer_;
  std::string handshake_;
  std::shared_ptr<ConnectionSlot> slot_;
  std::function<bool()> holder_lasts_;
  Unreachable unreachable_;  // until the holder has answered or been given up on
  int directions_ = 2;
  std::chrono::milliseconds silence_{};
};

}  // namespace

void forward(Socket client, std::string handshake, const server::Endpoint& holder, std::shared_ptr<ConnectionSlot> slot,
             std::function<bool()> holder_lasts, Unreachable unreachable) {
  std::make_shared<Tunnel>(std::move(client), std::move(handshake), std::move(slot), std::move(holder_lasts),
                           std::move(unreachable))
      ->start(holder);
}

}  // namespace isosweep::server_net
