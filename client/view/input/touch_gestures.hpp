#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "client/view/input/gestures.hpp"

namespace isosweep::view {

inline constexpr std::chrono::milliseconds long_press_time{350};

// Tells taps, long presses, drags and pinches apart. From the first finger down until the last is up there is at most
// one click. Whatever opens a tile waits for the finger to lift, so that it is known to be no part of a pan or a pinch.
class TouchGestures {
 public:
  // Settled as the first finger lands.
  struct Meanings {
    Click tap = Click::open;
    Click long_press = Click::flag;
  };

  // The picture moves `by`, and then grows `scale` times about a point.
  struct Motion {
    ScreenPoint by;
    ScreenPoint about;
    double scale = 1;
  };

  // How far a finger may slip before it drags.
  void set_slack(double pixels) { slack_ = pixels; }

  // Returns whether this finger begins a gesture.
  bool down(int finger, ScreenPoint at, Meanings meanings);
  std::optional<Motion> move(int finger, ScreenPoint to);
  // Says how long the first finger has been down. Returns the flag of a long press, once.
  std::optional<Click> hold(std::chrono::milliseconds time);
  std::optional<Click> up(int finger);
  void cancel(int finger);
  // For when fingers may never be heard of again.
  void reset();

  // What lifting the finger would do now.
  [[nodiscard]] std::optional<Click> pending() const;
  [[nodiscard]] bool moving() const { return state_ == State::moving; }

 private:
  enum class State : std::uint8_t { idle, pressed, long_pressed, spent, moving };

  [[nodiscard]] ScreenPoint middle() const;
  [[nodiscard]] double spread() const;

  State state_ = State::idle;
  Meanings meanings_;
  std::map<int, ScreenPoint> fingers_;
  double slack_ = 10;
};

}  // namespace isosweep::view
