#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>

#include "client/session/transport.hpp"

namespace isosweep::desktop {

// Each socket and request has a thread of its own, so the server's pings are answered while the window is busy.
class BeastTransport final : public session::Transport {
 public:
  // `ca_file` holds PEM certificates to trust for wss, besides the system's.
  explicit BeastTransport(std::filesystem::path ca_file = {}) : ca_file_(std::move(ca_file)) {}

  std::unique_ptr<session::WebSocket> open(const session::Address& address, session::Clock::duration timeout) override;
  std::unique_ptr<session::HttpGet> get(const session::Address& address, const session::HttpQuery& query,
                                        session::Clock::duration timeout) override;

  // Returns at the deadline, or as soon as anything has arrived or ended since the last call.
  void wait_until(session::Clock::time_point deadline);

 private:
  void announce();

  std::filesystem::path ca_file_;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool news_ = false;
};

}  // namespace isosweep::desktop
