#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "client/view/camera/space.hpp"

namespace isosweep::view {

enum class MouseButton : std::uint8_t { left, right, middle };

enum class Click : std::uint8_t {
  open,  // reveals a covered tile, and chords on a number
  flag,
  chord,
};

// What lies under the first button as it goes down.
enum class Ground : std::uint8_t {
  scenery,     // no move can be made, so every click waits for its release and every drag pans
  part,        // of a board that reaches beyond the window
  whole_board  // there is nowhere to pan to, so a left drag slides from tile to tile
};

// Tells clicks, drags and chords of a mouse apart.
class Gestures {
 public:
  static constexpr double least_slack = 16;

  // How far the pointer may slip during a click, whatever it slips onto.
  void set_slack(double pixels) { slack_ = std::max(pixels, least_slack); }
  [[nodiscard]] double slack() const { return slack_; }

  // Returns the click that lands at once, which only a flag does.
  std::optional<Click> press(MouseButton button, ScreenPoint at, Ground ground);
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
  // Whether the press has left its first tile, and now goes with the pointer.
  [[nodiscard]] bool sliding() const { return sliding_; }
  // Whether a press of this button would join another that is down.
  [[nodiscard]] bool joins(MouseButton button) const;

 private:
  // `held`: a button is still down after its click, and another can join it for a chord.
  enum class State : std::uint8_t { idle, pressed, both_pressed, held, dragging };

  State state_ = State::idle;
  MouseButton first_ = MouseButton::left;
  Ground ground_ = Ground::scenery;
  unsigned down_ = 0;
  bool sliding_ = false;
  ScreenPoint last_;
  double slack_ = least_slack;
};

}  // namespace isosweep::view
