#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/session/address.hpp"
#include "client/session/http.hpp"
#include "client/session/problem.hpp"

// All that the client asks of a network. No call blocks, and destroying a socket or a request abandons it.
namespace isosweep::session {

using Clock = std::chrono::steady_clock;

// When destroyed, it gives what is still queued a moment to leave.
class WebSocket {
 public:
  virtual ~WebSocket() = default;

  // May be called while the socket is still opening.
  virtual void send(std::string text) = 0;
  // Whether the network has stopped taking what is sent. What is held back meanwhile can still be replaced.
  [[nodiscard]] virtual bool congested() const = 0;
  // Makes the server give a sign of life.
  virtual void ping() = 0;

  // The next message, text or binary, if one has arrived.
  virtual std::optional<std::string> receive() = 0;
  // When any byte last arrived.
  [[nodiscard]] virtual Clock::time_point last_heard() const = 0;
  // Why it did not open or has ended, once the last message has been taken.
  [[nodiscard]] virtual std::optional<Problem> loss() const = 0;
};

// The body of a successful answer, or why there is none.
using HttpResult = std::variant<std::string, Problem>;

class HttpGet {
 public:
  virtual ~HttpGet() = default;

  // Nothing until the request has ended.
  [[nodiscard]] virtual std::optional<HttpResult> poll() const = 0;
};

// It outlives what it hands out.
class Transport {
 public:
  virtual ~Transport() = default;

  // To the address's room. `timeout` covers the name lookup and the handshakes.
  virtual std::unique_ptr<WebSocket> open(const Address& address, Clock::duration timeout) = 0;
  virtual std::unique_ptr<HttpGet> get(const Address& address, const HttpQuery& query, Clock::duration timeout) = 0;
};

}  // namespace isosweep::session
