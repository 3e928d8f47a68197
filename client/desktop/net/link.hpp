#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "client/session/transport.hpp"

namespace isosweep::desktop {

using session::Address;
using session::Clock;
using session::Failure;
using session::Problem;

// One socket at a time to one server, plain or TLS, behind calls that block: all that this folder knows of Beast.
// It belongs to one thread, and I/O happens only inside that thread's calls. Others may call wake() and abandon().
class Link {
 public:
  Link(Address address, std::filesystem::path ca_file);
  ~Link();
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  // The body of a successful GET.
  session::HttpResult get(const session::HttpQuery& query, Clock::time_point deadline);

  // Opens the room's WebSocket. The calls from here to close() need an open one.
  std::optional<Problem> open(Clock::time_point deadline);
  void send(std::string text);
  [[nodiscard]] bool sending() const;
  void ping();
  // The next message, if it has arrived. Nothing more is read until it has been taken.
  std::optional<std::string> receive();
  // Why the socket has ended, once the last message has been taken.
  [[nodiscard]] std::optional<Problem> loss() const;
  [[nodiscard]] Clock::time_point last_heard() const;
  // Sends what is queued and the closing handshake, as far as the deadline allows.
  void close(Clock::time_point deadline);

  // Lets go of the socket, if there is one, without a word.
  void drop();

  // Returns when anything has happened, or at the deadline.
  void wait(Clock::time_point deadline);
  // Ends the current wait(), or the next.
  void wake();
  // Makes get() and open() fail at once, now and later, even during a name lookup.
  void abandon();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace isosweep::desktop
