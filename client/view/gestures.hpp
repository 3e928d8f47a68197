#pragma once

#include <algorithm>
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
  static constexpr double least_slack = 16;

  // How far the pointer may slip during a click, whatever it slips onto.
  void set_slack(double pixels) { slack_ = std::max(pixels, least_slack); }
  [[nodiscard]] double slack() const { return slack_; }

  // Returns whether this press begins a gesture.
  bool press(MouseButton button, ScreenPoint at);
  // Returns how far to pan. No drag starts while the pointer is on the tile that was pressed.
  std::optional<ScreenPoint> move(ScreenPoint to, bool on_pressed_tile = false);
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
  double slack_ = least_slack;
};

}  // namespace isosweep::view
