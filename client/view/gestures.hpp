#pragma once

#include <cstdint>
#include <optional>

#include "client/view/space.hpp"

namespace isosweep::view {

enum class MouseButton : std::uint8_t { left, right, middle };

enum class Click : std::uint8_t {
  open,  // reveals a covered tile, and chords on a number
  flag,
  chord,
};

// Tells clicks, drags and chords apart. From the first button down until the last is up, there is at most one click.
class Gestures {
 public:
  // How far the pointer may slip during a click.
  void set_slack(double pixels) { slack_ = pixels; }

  void press(MouseButton button, ScreenPoint at);
  // Returns how far to pan.
  std::optional<ScreenPoint> move(ScreenPoint to);
  std::optional<Click> release(MouseButton button);
  // The pointer left the board's part of the window: a click is called off, and a drag goes on.
  void leave();
  // For when releases may never come.
  void reset();

  // What a release would do now.
  [[nodiscard]] std::optional<Click> pending() const;
  [[nodiscard]] bool dragging() const { return state_ == State::dragging; }

 private:
  enum class State : std::uint8_t { idle, pressed, both_pressed, dragging, spent };

  State state_ = State::idle;
  MouseButton first_ = MouseButton::left;
  unsigned down_ = 0;
  ScreenPoint last_;
  double slack_ = 8;
};

}  // namespace isosweep::view
