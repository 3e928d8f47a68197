#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// A WebSocket client for loopback, straight on epoll. The load generator shares the machine with the server that it
// measures, so a message must cost it little more than the system call.
namespace isosweep::bench {

using Clock = std::chrono::steady_clock;
using TimePoint = Clock::time_point;

class Poller {
 public:
  Poller();
  ~Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;

  // Serves a batch of ready sockets, and returns whether there may be more. No socket may be destroyed meanwhile.
  bool serve_ready();
  // Returns whether the condition came true in time.
  bool run_until(const std::function<bool()>& condition, Clock::duration patience);
  // Throws if it did not.
  void await(const std::function<bool()>& condition, std::string_view what);

 private:
  friend class PolledSocket;

  bool serve(int wait_ms);

  int epoll_;
  std::vector<char> scratch_;
};

class PolledSocket {
 public:
  using OnMessage = std::function<void(std::string_view text, TimePoint arrived)>;

  // It comes from the address 127.0.0.`host`.
  PolledSocket(Poller& poller, int port, const std::string& path, OnMessage on_message, std::uint8_t host = 1);
  ~PolledSocket();
  PolledSocket(const PolledSocket&) = delete;
  PolledSocket& operator=(const PolledSocket&) = delete;

  // Never blocks: what the handshake or a full socket holds up is queued.
  void send(std::string_view text);
  [[nodiscard]] bool upgraded() const { return upgraded_; }
  [[nodiscard]] bool closed() const { return closed_; }

 private:
  friend class Poller;

  void read();
  void flush();
  void send_frame(unsigned opcode, std::string_view payload);
  // Each returns how many bytes it used; none if it needs more.
  std::size_t take_handshake(std::string_view bytes);
  std::size_t take_frame(std::string_view bytes, TimePoint arrived);
  void watch(int operation);
  void end();

  Poller& poller_;
  int socket_;
  OnMessage on_message_;
  std::string unread_;
  std::string fragments_;
  std::string unsent_;
  bool upgraded_ = false;
  bool blocked_ = false;
  bool closed_ = false;
};

}  // namespace isosweep::bench
