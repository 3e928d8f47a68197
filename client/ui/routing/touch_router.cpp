#include "client/ui/routing/touch_router.hpp"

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

bool TouchRouter::handle(const Input& input) {
  if (input.kind == InputKind::touch_down) return land_finger(input);
  const bool on_tree = std::count(fingers_on_tree_.begin(), fingers_on_tree_.end(), input.finger) > 0;
  if (input.kind != InputKind::touch_move) std::erase(fingers_on_tree_, input.finger);
  if (finger_ && finger_->id == input.finger)
    input.kind == InputKind::touch_move ? move_finger(input) : lift_finger(input);
  return on_tree;
}

bool TouchRouter::land_finger(const Input& input) {
  std::erase(fingers_on_tree_, input.finger);
  if (finger_ && finger_->id == input.finger) finger_.reset();
  Element* const target = element_at(document_.scope(), input.position);
  // After the search, because the class makes controls grow.
  document_.set_touch(true);
  if (target == nullptr && document_.modal() == nullptr) {
    document_.set_focus(nullptr);
    return false;
  }
  fingers_on_tree_.push_back(input.finger);
  if (finger_ || target == nullptr) return true;
  pointer_.release();
  touched_scroller_ = enclosing_scroller(target);
  finger_ = Finger{.id = input.finger, .start = input.position, .pressing = touched_scroller_ == nullptr};
  if (finger_->pressing) {
    pointer_.press(*target, as_left_button(input, InputKind::pointer_down, input.position));
  } else {
    // It only looks pressed until it is known that the finger is not scrolling.
    finger_->scroll_at_start = touched_scroller_->placement().scroll;
    pointer_.show_pressed(target);
  }
  return true;
}

void TouchRouter::move_finger(const Input& input) {
  if (!finger_) return;
  Finger& finger = *finger_;
  const float across = std::abs(input.position.x - finger.start.x);
  const float down = input.position.y - finger.start.y;
  if (!finger.pressing && !finger.scrolling && std::max(across, std::abs(down)) > 0.6F * document_.rem()) {
    if (std::abs(down) >= across || pointer_.pressed() == nullptr) {
      finger.scrolling = true;
      pointer_.show_pressed(nullptr);
    } else if (pointer_.pressed()->control() != nullptr && pointer_.pressed()->control()->focused_by_pointer()) {
      finger.pressing = true;
      pointer_.press(*pointer_.pressed(), as_left_button(input, InputKind::pointer_down, finger.start));
    }
  }
  if (finger.scrolling && touched_scroller_ != nullptr)
    touched_scroller_->scroll_to(std::round(finger.scroll_at_start - down));
  if (finger.pressing) pointer_.handle_move(as_left_button(input, InputKind::pointer_move, input.position));
}

void TouchRouter::lift_finger(const Input& input) {
  if (!finger_) return;
  const Finger finger = *finger_;
  finger_.reset();
  if (input.kind == InputKind::touch_up && pointer_.pressed() != nullptr) {
    if (!finger.pressing)
      pointer_.press(*pointer_.pressed(), as_left_button(input, InputKind::pointer_down, finger.start));
    // A finger rolls as it lifts, and the first touch of all moves things under it; neither spoils a tap.
    const bool tap =
        std::hypot(input.position.x - finger.start.x, input.position.y - finger.start.y) < 0.6F * document_.rem();
    const bool missed = tap && pointer_.pressed() != nullptr && !pointer_.pressed()->box().contains(input.position);
    pointer_.handle_release(
        as_left_button(input, InputKind::pointer_up, missed ? pointer_.pressed()->box().centre() : input.position));
  }
  pointer_.release();
  pointer_.leave();
}

}  // namespace isosweep::ui
