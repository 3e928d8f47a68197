#include <algorithm>
#include <cmath>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/targeting.hpp"

namespace isosweep::ui {
namespace {

Input as_left_button(Input input, InputKind kind, Point position) {
  input.kind = kind;
  input.button = Button::left;
  input.position = position;
  return input;
}

}  // namespace

bool Document::handle_touch(const Input& input) {
  if (input.kind == InputKind::touch_down) return land_finger(input);
  const bool on_tree = std::count(fingers_on_tree_.begin(), fingers_on_tree_.end(), input.finger) > 0;
  if (input.kind != InputKind::touch_move) std::erase(fingers_on_tree_, input.finger);
  if (finger_ && finger_->id == input.finger)
    input.kind == InputKind::touch_move ? move_finger(input) : lift_finger(input);
  return on_tree;
}

bool Document::land_finger(const Input& input) {
  std::erase(fingers_on_tree_, input.finger);
  if (finger_ && finger_->id == input.finger) finger_.reset();
  Element* const target = element_at(scope(), input.position);
  // After the search, because the class makes controls grow.
  set_touch(true);
  if (target == nullptr && modal() == nullptr) {
    set_focus(nullptr);
    return false;
  }
  fingers_on_tree_.push_back(input.finger);
  if (finger_ || target == nullptr) return true;
  release_pointer();
  touched_scroller_ = enclosing_scroller(target);
  finger_ = Finger{.id = input.finger, .start = input.position, .pressing = touched_scroller_ == nullptr};
  if (finger_->pressing) {
    press(*target, as_left_button(input, InputKind::pointer_down, input.position));
  } else {
    // It only looks pressed until it is known that the finger is not scrolling.
    finger_->scroll_at_start = touched_scroller_->placement().scroll;
    move_state(pressed_, target);
  }
  return true;
}

void Document::move_finger(const Input& input) {
  if (!finger_) return;
  Finger& finger = *finger_;
  const float across = std::abs(input.position.x - finger.start.x);
  const float down = input.position.y - finger.start.y;
  if (!finger.pressing && !finger.scrolling && std::max(across, std::abs(down)) > 0.6F * rem_) {
    if (std::abs(down) >= across || pressed_ == nullptr) {
      finger.scrolling = true;
      move_state(pressed_, nullptr);
    } else if (pressed_->control() != nullptr && pressed_->control()->focused_by_pointer()) {
      finger.pressing = true;
      press(*pressed_, as_left_button(input, InputKind::pointer_down, finger.start));
    }
  }
  if (finger.scrolling && touched_scroller_ != nullptr)
    touched_scroller_->scroll_to(std::round(finger.scroll_at_start - down));
  if (finger.pressing) handle_move(as_left_button(input, InputKind::pointer_move, input.position));
}

void Document::lift_finger(const Input& input) {
  if (!finger_) return;
  const Finger finger = *finger_;
  finger_.reset();
  if (input.kind == InputKind::touch_up && pressed_ != nullptr) {
    if (!finger.pressing) press(*pressed_, as_left_button(input, InputKind::pointer_down, finger.start));
    // A finger rolls as it lifts, and the first touch of all moves things under it; neither spoils a tap.
    const bool tap = std::hypot(input.position.x - finger.start.x, input.position.y - finger.start.y) < 0.6F * rem_;
    const bool missed = tap && pressed_ != nullptr && !pressed_->box().contains(input.position);
    handle_release(as_left_button(input, InputKind::pointer_up, missed ? pressed_->box().centre() : input.position));
  }
  release_pointer();
  pointer_.reset();
  move_state(hovered_, nullptr);
}

}  // namespace isosweep::ui
