#pragma once

#include <atomic>
#include <list>
#include <thread>

#include "proto/client_messages.hpp"
#include "tests/bench/players/socket.hpp"

namespace isosweep::bench {

// One costly thing that a connection can ask for again and again.
struct Deed {
  int rooms = 1;
  proto::Settings settings;
  std::vector<proto::RequestBody> preparation;          // shared out among the connections, once
  std::vector<std::vector<proto::RequestBody>> rounds;  // each connection sends these in turn
  double rounds_per_second = 1;
};

inline constexpr int household_deeds = 8;
Deed household_deed(int number);

// Connections from 127.0.0.2 that do one deed at its full rate, on a thread of their own, until this ends.
class Household {
 public:
  // Returns once they have all joined and prepared. Throws if they could not.
  Household(int port, int connections, Deed deed);

  [[nodiscard]] std::int64_t requests_sent() const { return sent_; }
  [[nodiscard]] std::int64_t requests_refused() const { return refused_; }
  [[nodiscard]] int dropped() const { return dropped_; }

 private:
  void join(int port, int connections);
  void prepare();
  void repeat(const std::stop_token& stop);

  Deed deed_;
  Poller poller_;
  std::list<PolledSocket> sockets_;
  std::size_t welcomed_ = 0;
  std::size_t acknowledged_ = 0;
  std::atomic<std::int64_t> sent_ = 0;
  std::atomic<std::int64_t> refused_ = 0;
  std::atomic<int> dropped_ = 0;
  std::jthread thread_;
};

}  // namespace isosweep::bench
