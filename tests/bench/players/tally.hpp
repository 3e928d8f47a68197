#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tests/bench/players/socket.hpp"

namespace isosweep::bench {

class Durations {
 public:
  void add(Clock::duration duration) { ms_.push_back(std::chrono::duration<float, std::milli>(duration).count()); }
  // The least sample that this share of them does not exceed; 0 if there are none.
  [[nodiscard]] double quantile_ms(double share) const;

 private:
  std::vector<float> ms_;
};

// One for each teammate of the player who moved or pointed.
struct Deliveries {
  std::int64_t owed = 0;
  std::int64_t made = 0;

  [[nodiscard]] bool complete() const { return made >= owed; }
  [[nodiscard]] double share() const { return owed == 0 ? 1 : static_cast<double>(made) / static_cast<double>(owed); }
};

// Indexed by Mode.
using CountsByMode = std::array<int, 3>;

// What happened in the measured window. A move belongs to it by its scheduled time, however late it was sent or
// answered; a delivery belongs to it by its arrival.
struct Tally {
  TimePoint start = TimePoint::max();
  TimePoint end = TimePoint::max();

  std::int64_t moves_sent = 0;
  std::int64_t chords_sent = 0;  // among the moves
  CountsByMode moves_by_mode{};
  std::int64_t moves_skipped = 0;  // the player had none to make
  std::int64_t cursors_sent = 0;
  std::int64_t moves_delivered = 0;  // one for each teammate who saw it
  std::int64_t cursors_delivered = 0;
  std::int64_t bytes = 0;
  std::int64_t messages = 0;
  Deliveries moves;    // of the window's moves, whenever they arrive
  Deliveries cursors;  // over the whole run, as a cursor change cannot be told from the next
  Durations to_ack;
  Durations to_teammate;
  Durations lateness;                 // of the generator itself
  std::map<std::string, int> errors;  // by code, in the window or not

  [[nodiscard]] bool covers(TimePoint time) const { return time >= start && time < end; }
};

}  // namespace isosweep::bench
