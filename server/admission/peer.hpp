#pragma once

#include <cstdint>
#include <string>

namespace isosweep::server {

// WebSocket close codes.
enum class CloseCode : std::uint16_t { normal = 1000, going_away = 1001, policy = 1008 };

// A client's connection. None of these blocks, or calls back before it returns.
class Peer {
 public:
  virtual ~Peer() = default;

  virtual void send(std::string message) = 0;
  // Asks to be told when all that was sent has left. The peer does that by itself only where it had a backlog.
  virtual void await_drain() = 0;
  // After what has been sent.
  virtual void close(CloseCode code) = 0;
  // While held, no further message is delivered.
  virtual void hold(bool held) = 0;
  // Bytes sent but not yet taken by the network.
  [[nodiscard]] virtual std::size_t backlog() const = 0;
  // Whom an undeclared proxy says that it speaks for, if anyone. Nothing proves it.
  [[nodiscard]] virtual std::string claimed_address() const { return {}; }
  // From the cookie of the server's own page.
  [[nodiscard]] virtual std::string cookie_profile() const { return {}; }
};

}  // namespace isosweep::server
