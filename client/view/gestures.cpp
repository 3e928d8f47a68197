#include "client/view/gestures.hpp"

#include <utility>

namespace isosweep::view {
namespace {

unsigned button_bit(MouseButton button) { return 1U << static_cast<unsigned>(button); }

}  // namespace

bool Gestures::press(MouseButton button, ScreenPoint at) {
  // A second press of one button means that its release was lost.
  if ((down_ & button_bit(button)) != 0) reset();
  down_ |= button_bit(button);
  if (state_ == State::pressed) state_ = State::both_pressed;
  if (state_ != State::idle) return false;
  state_ = State::pressed;
  first_ = button;
  last_ = at;
  return true;
}

std::optional<ScreenPoint> Gestures::move(ScreenPoint to, bool on_pressed_tile) {
  if (state_ == State::pressed && !on_pressed_tile && (to - last_).length() > slack_) state_ = State::dragging;
  if (state_ != State::dragging) return std::nullopt;
  return to - std::exchange(last_, to);
}

std::optional<Click> Gestures::release(MouseButton button) {
  if ((down_ & button_bit(button)) == 0) return std::nullopt;
  const std::optional<Click> click = pending();
  down_ &= ~button_bit(button);
  if (state_ != State::dragging) state_ = State::spent;
  if (down_ == 0) state_ = State::idle;
  return click;
}

void Gestures::leave() {
  if (state_ != State::dragging) reset();
}

void Gestures::reset() {
  state_ = State::idle;
  down_ = 0;
}

std::optional<Click> Gestures::pending() const {
  if (state_ == State::both_pressed) return Click::chord;
  if (state_ != State::pressed) return std::nullopt;
  if (first_ == MouseButton::left) return Click::open;
  return first_ == MouseButton::right ? Click::flag : Click::chord;
}

}  // namespace isosweep::view
