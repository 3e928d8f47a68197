#include "client/view/input/touch_gestures.hpp"

namespace isosweep::view {

bool TouchGestures::down(int finger, ScreenPoint at, Meanings meanings) {
  // A finger that lands twice was lifted unheard.
  if (fingers_.contains(finger)) reset();
  fingers_[finger] = at;
  state_ = fingers_.size() == 1 ? State::pressed : State::moving;
  meanings_ = meanings;
  return state_ == State::pressed;
}

std::optional<TouchGestures::Motion> TouchGestures::move(int finger, ScreenPoint to) {
  const auto found = fingers_.find(finger);
  if (found == fingers_.end() || (to - found->second).length() <= (moving() ? 0 : slack_)) return std::nullopt;
  state_ = State::moving;
  const ScreenPoint from = middle();
  const double spread_before = spread();
  found->second = to;
  return Motion{middle() - from, middle(), spread() / spread_before};
}

std::optional<Click> TouchGestures::hold(std::chrono::milliseconds time) {
  if (state_ != State::pressed || time < long_press_time) return std::nullopt;
  const bool flags = meanings_.long_press == Click::flag;
  state_ = flags ? State::spent : State::long_pressed;
  return flags ? std::optional(Click::flag) : std::nullopt;
}

std::optional<Click> TouchGestures::up(int finger) {
  const std::optional<Click> click = fingers_.contains(finger) ? pending() : std::nullopt;
  cancel(finger);
  return click;
}

void TouchGestures::cancel(int finger) {
  fingers_.erase(finger);
  if (fingers_.empty()) reset();
}

void TouchGestures::reset() {
  fingers_.clear();
  state_ = State::idle;
}

std::optional<Click> TouchGestures::pending() const {
  if (state_ == State::pressed) return meanings_.tap;
  if (state_ == State::long_pressed) return meanings_.long_press;
  return std::nullopt;
}

ScreenPoint TouchGestures::middle() const {
  ScreenPoint sum;
  for (const auto& finger : fingers_) sum = sum + finger.second;
  return sum * (1 / static_cast<double>(fingers_.size()));
}

// Never below the slack, so that one finger does not zoom and fingers that meet do not zoom without end.
double TouchGestures::spread() const {
  const ScreenPoint centre = middle();
  double sum = 0;
  for (const auto& finger : fingers_) sum += (finger.second - centre).length();
  return std::max(sum / static_cast<double>(fingers_.size()), slack_);
}

}  // namespace isosweep::view
