#pragma once

#include <random>
#include <vector>

#include "client/session/outbox.hpp"
#include "client/session/transport.hpp"

namespace isosweep::session {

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
  Clock::time_point retry_at{};
  bool server_stopped = false;  // when reconnecting: the server said that it was shutting down
};

// Each Welcome starts the room afresh: after a reconnection, the tiles in view are sent again. An error that ends the
// connection (a refused join, kicked, shutting_down) comes as a Status with Failure::rejected, and not as an Error.
using Incoming = std::variant<Status, proto::Welcome, proto::Update, proto::Error, proto::ReplayPart>;

struct Timing {
  std::chrono::milliseconds connect{10'000};  // from the name lookup to the Welcome
  std::chrono::milliseconds ping{3'000};      // of silence before a ping
  std::chrono::milliseconds pong{7'000};      // of silence after it, before the server counts as lost
  std::chrono::milliseconds first_retry{250};
  std::chrono::milliseconds longest_retry{8'000};
};

struct ConnectionOptions {
  Address address{};
  proto::Join join{};
  Timing timing{};
  bool in_page = false;  // the server has a client of its own release to give, so this one need not outlive it
};

// One player's connection to a room. It joins, and after a loss joins again with its token, unless the server sent
// the player away. It acts only when called, and never blocks.
class Connection {
 public:
  Connection(Transport& transport, ConnectionOptions options, Clock::time_point now);

  // May be called in any state; requests wait until the player has joined.
  // - The latest View, Overview, Follow and Cursor are sent again after each reconnection.
  // - Reveal, Chord and Flag are kept until answered, and sent again if the connection drops. They are tied to their
  //   `game`, by default the one that poll() last showed. They are numbered, so each is made just once.
  // - Any other request is sent at most once.
  // Until the connection is closed, a request with an id gets exactly one answer. Where the server cannot give it,
  // that is an Error with the code `busy`. Ids must be below 2^52; the rest are the connection's own.
  void send(proto::Request request);

  // Does what is due, and returns what has arrived since the last call, in order.
  std::vector<Incoming> poll(Clock::time_point now);

  // The last Status that poll() returned.
  [[nodiscard]] const Status& status() const { return status_; }
  // Cuts the back-off short.
  void retry_now();
  // Leaves the room until `resume`, which stops the game's clock if nobody else is playing. The status stays `joined`.
  void suspend();
  void resume();
  // From `suspend` until the server has answered `resume`, or has failed to.
  [[nodiscard]] bool suspended() const { return status_.state == ConnectionState::joined && !in_room(); }
  [[nodiscard]] const ConnectionOptions& options() const { return options_; }

 private:
  struct Joining {
    Clock::time_point deadline;
  };
  struct InRoom {
    Clock::time_point since;
    std::optional<Clock::time_point> pinged_at{};
  };
  struct BackingOff {
    Clock::time_point until;
  };
  struct Suspended {};
  struct Closed {};

  void dial();
  // Each of these returns why the socket is of no more use, if it is not.
  std::optional<Problem> read();
  std::optional<Problem> check_silence();
  std::optional<Problem> accept(proto::Welcome& welcome);
  std::optional<Problem> accept(proto::Update& update);
  std::optional<Problem> accept(proto::Error& error);
  std::optional<Problem> accept(proto::ReplayPart& part);
  static std::optional<Problem> accept(proto::Reply& /*message*/) { return std::nullopt; }
  static std::optional<Problem> accept(proto::Unknown& /*message*/) { return std::nullopt; }
  void write();
  void lose_socket(Problem problem);
  void report(Status status);
  void report(std::vector<proto::Error> errors);
  [[nodiscard]] bool in_room() const { return std::holds_alternative<InRoom>(state_); }

  Transport& transport_;
  ConnectionOptions options_;
  Clock::time_point now_;
  std::variant<Joining, InRoom, BackingOff, Suspended, Closed> state_;
  std::unique_ptr<WebSocket> socket_;  // while Joining or InRoom
  Outbox outbox_;
  std::vector<Incoming> inbox_;
  Status status_;
  GameId game_ = 0;
  std::int64_t record_base_ = 0;  // which, unlike a token, stays while the player is the same
  int failed_attempts_ = 0;
  std::minstd_rand jitter_{std::random_device{}()};
};

}  // namespace isosweep::session
