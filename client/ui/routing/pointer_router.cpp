#include "client/ui/routing/pointer_router.hpp"

#include <cmath>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/paint/paint.hpp"
#include "client/ui/targeting.hpp"

namespace isosweep::ui {
namespace {

unsigned bit_of(Button button) { return 1U << static_cast<unsigned>(button); }

Element* scroller_with_bar_at(Element* target, Point point) {
  Element* const scroller = enclosing_scroller(target);
  if (scroller == nullptr) return nullptr;
  const Rect thumb = scroll_thumb(*scroller);
  return point.x >= thumb.x - thumb.width ? scroller : nullptr;
}

void drag_thumb(Element& scroller, Point point) {
  const float length = scroll_thumb(scroller).height;
  const float share = (point.y - scroller.box().y - length / 2) / std::max(1.F, scroller.box().height - length);
  scroller.scroll_to(std::round(share * scroller.placement().scroll_limit));
}

}  // namespace

bool PointerRouter::handle_press(const Input& input) {
  position_ = input.position;
  const bool first = (buttons_down_ & ~bit_of(input.button)) == 0;
  buttons_down_ |= bit_of(input.button);
  if (!first) return press_is_ours_;

  Element* const target = element_at(document_.scope(), input.position);
  press_is_ours_ = target != nullptr || document_.modal() != nullptr;
  hovered_.set(target);
  if (!press_is_ours_) document_.set_focus(nullptr);
  if (target == nullptr) return press_is_ours_;

  dragged_scroller_ = scroller_with_bar_at(target, input.position);
  if (dragged_scroller_ != nullptr) {
    drag_thumb(*dragged_scroller_, input.position);
    return true;
  }
  press(*target, input);
  return true;
}

void PointerRouter::press(Element& target, const Input& input) {
  buttons_down_ |= bit_of(input.button);
  press_is_ours_ = true;
  pressed_.set(&target);
  // Once the focus ring is showing it follows the pointer, so that it never marks something else than was last used.
  const bool wants_focus = target.control() != nullptr && target.control()->focused_by_pointer();
  if (target.focusable() && (wants_focus || (document_.focused() != nullptr && !document_.editing())))
    document_.focus_in_place(target);
  deliver(target, Event::pointer_down, input);
}

bool PointerRouter::handle_move(const Input& input) {
  position_ = input.position;
  if (buttons_down_ != 0 && !press_is_ours_) return false;
  Element* const target = element_at(document_.scope(), input.position);
  hovered_.set(buttons_down_ == 0 || target == pressed() ? target : nullptr);
  if (dragged_scroller_ != nullptr) {
    drag_thumb(*dragged_scroller_, input.position);
  } else if (Element* const receiver = buttons_down_ != 0 ? pressed() : target) {
    deliver(*receiver, Event::pointer_move, input);
  }
  return buttons_down_ != 0 || target != nullptr || document_.modal() != nullptr;
}

bool PointerRouter::handle_release(const Input& input) {
  position_ = input.position;
  if ((buttons_down_ & bit_of(input.button)) == 0) return false;
  buttons_down_ &= ~bit_of(input.button);
  Element* const held = pressed();
  if (buttons_down_ == 0) release();
  if (held != nullptr && !held->is(State::disabled)) {
    const bool still_over = held->contains(element_at(document_.scope(), input.position));
    held->emit(Event::pointer_up, input);
    if (still_over && input.button == Button::left) held->emit(Event::click, input);
  }
  return press_is_ours_;
}

void PointerRouter::release() {
  buttons_down_ = 0;
  dragged_scroller_ = nullptr;
  pressed_.set(nullptr);
}

bool PointerRouter::handle_wheel(const Input& input) {
  if (buttons_down_ != 0 && !press_is_ours_) return false;
  Element* const target = element_at(document_.scope(), input.position);
  if (target == nullptr) return document_.modal() != nullptr;
  if (!target->emit(Event::wheel, input)) scroll_by(enclosing_scroller(target), -input.wheel * 3 * document_.rem());
  return true;
}

void PointerRouter::leave() {
  position_.reset();
  hovered_.set(nullptr);
}

void PointerRouter::update_hover() {
  if (position_ && buttons_down_ == 0) hovered_.set(element_at(document_.scope(), *position_));
}

void PointerRouter::forget_within(const Element& removed) {
  hovered_.forget_within(removed);
  pressed_.forget_within(removed);
  if (removed.contains(dragged_scroller_)) dragged_scroller_ = nullptr;
}

}  // namespace isosweep::ui
