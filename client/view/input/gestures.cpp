#include "client/view/input/gestures.hpp"

#include <utility>

namespace isosweep::view {
namespace {

unsigned button_bit(MouseButton button) { return 1U << static_cast<unsigned>(button); }

}  // namespace

std::optional<Click> Gestures::press(MouseButton button, ScreenPoint at, Ground ground) {
  const bool joining = joins(button);
  if (!joining) reset();
  down_ |= button_bit(button);
  if (state_ == State::dragging) return std::nullopt;
  last_ = at;
  if (joining) {
    state_ = State::both_pressed;
    return std::nullopt;
  }
  first_ = button;
  ground_ = ground;
  const bool flags = button == MouseButton::right && ground != Ground::scenery;
  state_ = flags ? State::held : State::pressed;
  return flags ? std::optional(Click::flag) : std::nullopt;
}

std::optional<ScreenPoint> Gestures::move(ScreenPoint to, bool on_pressed_tile) {
  if (pending() && !on_pressed_tile && (to - last_).length() > slack_) {
    sliding_ = state_ == State::both_pressed || (first_ == MouseButton::left && ground_ == Ground::whole_board);
    if (!sliding_) state_ = State::dragging;
  }
  if (state_ != State::dragging) return std::nullopt;
  return to - std::exchange(last_, to);
}

std::optional<Click> Gestures::release(MouseButton button) {
  if ((down_ & button_bit(button)) == 0) return std::nullopt;
  const std::optional<Click> click = pending();
  down_ &= ~button_bit(button);
  sliding_ = false;
  if (state_ != State::dragging) state_ = State::held;
  if (down_ == 0) state_ = State::idle;
  return click;
}

// A second press of one button means that releases were lost.
bool Gestures::joins(MouseButton button) const { return down_ != 0 && (down_ & button_bit(button)) == 0; }

void Gestures::leave() {
  if (state_ != State::dragging) reset();
}

void Gestures::reset() {
  state_ = State::idle;
  down_ = 0;
  sliding_ = false;
}

std::optional<Click> Gestures::pending() const {
  if (state_ == State::both_pressed) return Click::chord;
  if (state_ != State::pressed) return std::nullopt;
  if (first_ == MouseButton::left) return Click::open;
  return first_ == MouseButton::right ? Click::flag : Click::chord;
}

}  // namespace isosweep::view
