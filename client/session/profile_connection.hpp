#pragma once

#include <deque>
#include <functional>

#include "client/session/transport.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::session {

// A short connection to a server's proto::profile_room. It acts only when called, and does not reconnect.
class ProfileConnection {
 public:
  using Answer = std::variant<proto::Reply, Problem>;
  // Called once, from poll(). It may ask for more.
  using OnAnswer = std::function<void(const Answer&)>;

  ProfileConnection(Transport& transport, Address server, const proto::Join& join, OnAnswer on_joined,
                    Clock::time_point now);

  void ask(proto::RequestBody body, OnAnswer on_answer);
  // False once everything has its answer.
  bool poll(Clock::time_point now);

 private:
  void answer_next(const Answer& answer);
  void fail(const Problem& problem);

  std::unique_ptr<WebSocket> socket_;
  std::deque<OnAnswer> waiting_;  // the server answers in order
  Clock::time_point deadline_;
  bool joined_ = false;
};

}  // namespace isosweep::session
