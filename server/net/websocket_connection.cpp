#include "server/net/websocket_connection.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/queued_socket.hpp"
#include "server/net/routes.hpp"
#include "server/net/websocket_frame.hpp"
#include "server/platform/network.hpp"

namespace isosweep::server_net {
namespace {

namespace websocket = boost::beast::websocket;
using namespace std::chrono_literals;

constexpr auto check_interval = 15s;
// In checks: a silent peer is pinged after one, and dropped after this many, as is one that takes no writes.
constexpr int max_stalled_checks = 4;
constexpr auto time_to_close = 2s;
// Replies queue only as fast as requests are read, so reading stops here.
constexpr std::size_t max_queued_messages = 1024;
constexpr std::size_t first_read_bytes = 256;
constexpr std::size_t kept_buffer_bytes = 2048;
// The kernel would otherwise queue megabytes of ageing updates for a slow reader.
constexpr int max_unsent_kernel_bytes = 64 * 1024;

// Beast shakes hands, reads, pings and closes. Messages are framed here, because its write costs as much again as the
// system call.
class WebSocketConnection final : public server::Peer, public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(Socket socket, std::shared_ptr<ConnectionSlot> slot)
      : stream_(std::move(socket)), timer_(stream_.get_executor()), slot_(std::move(slot)) {}

  void start(const Handshake& handshake, const Connect& connect) {
    server_platform::limit_unsent_bytes(wire().next_layer().native_handle(), max_unsent_kernel_bytes);
    echoes_ = asks_for_echo(handshake.target());
    stream_.read_message_max(proto::max_client_message_bytes);
    stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) { silent_checks_ = 0; });
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      namespace http = boost::beast::http;
      response.set(http::field::server, "Isosweep");
      if (response.result() != http::status::upgrade_required) return;
      response.set(http::field::upgrade, "websocket");
      response.set(http::field::connection, "Upgrade, close");
    }));
    check_after(check_interval);
    stream_.async_accept(handshake, [self = shared_from_this(), connect](IoError error) {
      if (error) return self->end();
      self->channel_ = connect(*self, self->slot_->address());
      self->read();
    });
  }

  void send(std::string message) override {
    if (unwritable_ || !stream_.is_open()) return;
    add_frame_header(message);
    if (!wire().try_write(message)) queue(std::move(message));
  }

  void await_drain() override {
    if (!unwritable_) queue({});
  }

  void close(server::CloseCode code) override {
    closing_ = true;
    check_after(time_to_close);
    stream_.async_close(static_cast<websocket::close_code>(code),
                        [self = shared_from_this()](IoError) { self->end(); });
  }

  void hold(bool held) override {
    held_ = held;
    read();
  }

  [[nodiscard]] std::size_t backlog() const override { return stream_.next_layer().backlog(); }
  [[nodiscard]] std::string claimed_address() const override { return slot_->claimed_address(); }
  [[nodiscard]] std::string cookie_profile() const override { return slot_->cookie_profile; }

 private:
  QueuedSocket& wire() { return stream_.next_layer(); }

  void read() {
    if (reading_ || held_ || closing_ || ended_ || own_writes_ > max_queued_messages) return;
    reading_ = true;
    read_part();
  }

  // Beast's read of a whole message is a loop around this, with a cost that shows when messages are short.
  void read_part() {
    stream_.async_read_some(
        inbox_.prepare(std::max(inbox_.size(), first_read_bytes)),
        [self = shared_from_this()](IoError error, std::size_t size) { self->on_read(error, size); });
  }

  void on_read(IoError error, std::size_t size) {
    if (error) return end();
    inbox_.commit(size);
    if (!stream_.is_message_done()) return read_part();
    silent_checks_ = 0;
    const auto failure = core::failure_of("Reading a message", [this] {
      if (echoes_ && inbox_.size() == 0) {
        // Any other message on its way is a sign of life too.
        if (own_writes_ == 0 && !closing_) send({});
      } else if (stream_.got_text()) {
        channel_->receive({static_cast<const char*>(inbox_.data().data()), inbox_.size()});
      } else {
        channel_->receive_binary(inbox_.size());
      }
    });
    if (failure) return end();
    inbox_.clear();
    if (inbox_.capacity() > kept_buffer_bytes) inbox_.shrink_to_fit();
    reading_ = false;
    read();
  }

  void queue(std::string bytes) {
    ++own_writes_;
    wire().queue(std::move(bytes), [self = shared_from_this()](IoError error) { self->on_written(error); });
  }

  void on_written(IoError error) {
    --own_writes_;
    if (error) {
      // A read under way ends by itself, and may first deliver moves that arrived or complete a closing handshake.
      if (!reading_) return end();
      if (!std::exchange(unwritable_, true)) check_after(time_to_close);
      return;
    }
    unwritten_checks_ = 0;
    if (own_writes_ == 0) channel_->drained();
    read();
  }

  // Beast's own idle timer is reset on every read, which is slow, and never by a write that is stuck.
  void check_after(std::chrono::seconds delay) {
    if (ended_) return;
    timer_.expires_after(delay);
    timer_.async_wait([self = shared_from_this()](IoError error) {
      if (!error) self->check();
    });
  }

  void check() {
    silent_checks_ = reading_ ? silent_checks_ + 1 : 0;
    unwritten_checks_ = own_writes_ == 0 ? 0 : unwritten_checks_ + 1;
    if (closing_ || unwritable_ || !stream_.is_open() ||
        std::max(silent_checks_, unwritten_checks_) > max_stalled_checks)
      return end();
    if (silent_checks_ > 1 && !std::exchange(pinging_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](IoError) { self->pinging_ = false; });
    }
    check_after(check_interval);
  }

  void end() {
    if (std::exchange(ended_, true)) return;
    IoError ignored;
    std::ignore = wire().next_layer().close(ignored);
    timer_.cancel();
    if (channel_) channel_->closed();
  }

  // Without deflate, which costs about 170 KiB for each connection.
  websocket::stream<QueuedSocket, false> stream_;
  Timer timer_;
  std::shared_ptr<ConnectionSlot> slot_;
  std::shared_ptr<server::ClientChannel> channel_;
  boost::beast::flat_buffer inbox_;
  std::size_t own_writes_ = 0;  // that wait; the wire also holds Beast's
  int silent_checks_ = 0;
  int unwritten_checks_ = 0;
  bool echoes_ = false;
  bool closing_ = false;
  bool unwritable_ = false;
  bool reading_ = false;
  bool held_ = false;
  bool pinging_ = false;
  bool ended_ = false;
};

}  // namespace

void serve_websocket(Socket socket, const Handshake& handshake, std::shared_ptr<ConnectionSlot> slot,
                     const Connect& connect) {
  std::make_shared<WebSocketConnection>(std::move(socket), std::move(slot))->start(handshake, connect);
}

}  // namespace isosweep::server_net
