#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "client/net/address.hpp"
#include "client/net/problem.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::net {

enum class ConnectionState : std::uint8_t {
  connecting,    // the first attempt; if it fails, the connection is closed
  joined,        // the Welcome comes next
  reconnecting,  // reported again after each failed attempt
  closed,        // for good
};

struct Status {
  ConnectionState state = ConnectionState::connecting;
  std::optional<Problem> problem{};  // when reconnecting or closed
  int attempt = 0;                   // when reconnecting: the number of the next attempt, from 1
  std::chrono::steady_clock::time_point retry_at{};
};

// Each Welcome starts the room afresh: after a reconnection, the tiles in view are sent again. An error that ends the
// connection (a refused join, kicked, shutting_down) comes as a Status with Failure::rejected, and not as an Error.
using Incoming = std::variant<Status, proto::Welcome, proto::Update, proto::Error, proto::ReplayPart>;

struct Timing {
  std::chrono::milliseconds connect{10'000};  // from the name lookup to the Welcome
  std::chrono::milliseconds ping{3'000};      // of silence before a ping
  std::chrono::milliseconds silence{10'000};  // before the server counts as lost
  std::chrono::milliseconds first_retry{250};
  std::chrono::milliseconds longest_retry{8'000};
};

struct ConnectionOptions {
  Address address{};
  proto::Join join{};
  std::filesystem::path ca_file{};  // PEM certificates to trust for wss, besides the system's
  Timing timing{};
  std::function<void()> on_incoming{};  // called on the I/O thread when poll() has something new
};

// A player's seat in a room. It joins, and after a loss joins again with its token, unless the server sent the player
// away. All I/O happens on a thread of its own, and only wait() blocks.
class Connection {
 public:
  explicit Connection(ConnectionOptions options);
  // Says goodbye, giving what is still queued at most a tenth of a second to leave.
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // May be called in any state; requests wait until the player has joined.
  // - The latest View, Overview, Follow and Cursor are sent again after each reconnection.
  // - Reveal, Chord and Flag are kept until answered, and sent again if the connection drops. They are tied to their
  //   `game`, by default the one that poll() last showed.
  // - Any other request is sent at most once.
  // Until the connection is closed, a request with an id gets exactly one answer. Where the server cannot give it,
  // that is an Error with the code `busy`. Ids must be below 2^52; the rest are the connection's own.
  void send(proto::Request request);

  // What has arrived since the last call, in order.
  std::vector<Incoming> poll();
  // Returns true as soon as poll() has something, or false after the timeout.
  bool wait(std::chrono::milliseconds timeout);

  // The last Status that poll() returned.
  [[nodiscard]] const Status& status() const;
  // Cuts the back-off short.
  void retry_now();

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace isosweep::net
