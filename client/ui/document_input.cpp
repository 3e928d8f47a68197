#include <cmath>
#include <utility>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/paint/paint.hpp"
#include "client/ui/targeting.hpp"

namespace isosweep::ui {
namespace {

unsigned bit_of(Button button) { return 1U << static_cast<unsigned>(button); }

bool is_arrow(Key key) { return key >= Key::left && key <= Key::down; }
bool is_function_key(Key key) { return key >= Key::f1 && key <= Key::f12; }

// Offers the input to the listeners, and then to the element's own behaviour.
bool deliver(Element& element, Event type, const Input& input) {
  if (element.is(State::disabled)) return false;
  if (element.emit(type, input)) return true;
  const bool pointer = type == Event::pointer_down || type == Event::pointer_move;
  if (pointer && (input.button != Button::left || !element.is(State::active))) return false;
  return element.control() != nullptr && element.control()->handle(input);
}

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

bool scroll_by(Element* scroller, float distance) {
  if (scroller != nullptr) scroller->scroll_to(std::round(scroller->placement().scroll + distance));
  return scroller != nullptr;
}

}  // namespace

bool Document::handle(const Input& input) {
  refresh();
  const Dispatch dispatch(*this);
  switch (input.kind) {
    case InputKind::pointer_down:
      set_touch(false);
      return handle_press(input);
    case InputKind::pointer_move:
      return handle_move(input);
    case InputKind::pointer_up:
      return handle_release(input);
    case InputKind::wheel:
      return handle_wheel(input);
    case InputKind::key_down:
      return handle_key(input);
    case InputKind::text:
      return handle_text(input);
    case InputKind::field_value:
      return handle_field_value(input);
    case InputKind::touch_down:
    case InputKind::touch_move:
    case InputKind::touch_up:
    case InputKind::touch_cancel:
      return handle_touch(input);
    case InputKind::pointer_leave:
      pointer_.reset();
      move_state(hovered_, nullptr);
      break;
    case InputKind::focus_lost:
      finger_.reset();
      release_pointer();
      break;
    case InputKind::key_up:
      drop_next_text_ = false;
      break;
  }
  return false;
}

bool Document::handle_press(const Input& input) {
  pointer_ = input.position;
  const bool first = (buttons_down_ & ~bit_of(input.button)) == 0;
  buttons_down_ |= bit_of(input.button);
  if (!first) return press_is_ours_;

  Element* const target = element_at(scope(), input.position);
  press_is_ours_ = target != nullptr || modal() != nullptr;
  move_state(hovered_, target);
  if (!press_is_ours_) set_focus(nullptr);
  if (target == nullptr) return press_is_ours_;

  dragged_scroller_ = scroller_with_bar_at(target, input.position);
  if (dragged_scroller_ != nullptr) {
    drag_thumb(*dragged_scroller_, input.position);
    return true;
  }
  press(*target, input);
  return true;
}

void Document::press(Element& target, const Input& input) {
  buttons_down_ |= bit_of(input.button);
  press_is_ours_ = true;
  move_state(pressed_, &target);
  // Once the focus ring is showing it follows the pointer, so that it never marks something else than was last used.
  const bool wants_focus = target.control() != nullptr && target.control()->focused_by_pointer();
  if (target.focusable() && (wants_focus || (focused_ != nullptr && !editing()))) {
    set_focus(&target);
    reveal_focus_ = false;
  }
  deliver(target, Event::pointer_down, input);
}

bool Document::handle_move(const Input& input) {
  pointer_ = input.position;
  if (buttons_down_ != 0 && !press_is_ours_) return false;
  Element* const target = element_at(scope(), input.position);
  move_state(hovered_, buttons_down_ == 0 || target == pressed_ ? target : nullptr);
  if (dragged_scroller_ != nullptr) {
    drag_thumb(*dragged_scroller_, input.position);
  } else if (Element* const receiver = buttons_down_ != 0 ? pressed_ : target) {
    deliver(*receiver, Event::pointer_move, input);
  }
  return buttons_down_ != 0 || target != nullptr || modal() != nullptr;
}

bool Document::handle_release(const Input& input) {
  pointer_ = input.position;
  if ((buttons_down_ & bit_of(input.button)) == 0) return false;
  buttons_down_ &= ~bit_of(input.button);
  Element* const held = pressed_;
  if (buttons_down_ == 0) release_pointer();
  if (held != nullptr && !held->is(State::disabled)) {
    const bool still_over = held->contains(element_at(scope(), input.position));
    held->emit(Event::pointer_up, input);
    if (still_over && input.button == Button::left) held->emit(Event::click, input);
  }
  return press_is_ours_;
}

void Document::release_pointer() {
  buttons_down_ = 0;
  dragged_scroller_ = nullptr;
  move_state(pressed_, nullptr);
}

bool Document::handle_wheel(const Input& input) {
  if (buttons_down_ != 0 && !press_is_ours_) return false;
  Element* const target = element_at(scope(), input.position);
  if (target == nullptr) return modal() != nullptr;
  if (!target->emit(Event::wheel, input)) scroll_by(enclosing_scroller(target), -input.wheel * 3 * rem_);
  return true;
}

bool Document::handle_key(const Input& input) {
  // A key that opens a text field must not also be typed into it.
  drop_next_text_ = !editing();
  const bool claimed = modal() != nullptr || (editing() && !is_function_key(input.key));
  Element& target = focused_ != nullptr ? *focused_ : scope();
  return deliver(target, Event::key_down, input) || handle_unclaimed_key(input) || claimed;
}

bool Document::handle_unclaimed_key(const Input& input) {
  if (input.key == Key::tab && !input.alt) {
    if (!editing()) set_touch(false);
    focus_by_keyboard(next_in_order(scope(), focused_, input.shift));
    return true;
  }
  if (input.key == Key::escape) {
    if (input.repeat || (focused_ != nullptr ? *focused_ : scope()).emit(Event::cancel, input)) return true;
    if (focused_ == nullptr || modal() != nullptr) return false;
    set_focus(nullptr);
    return true;
  }
  if (focused_ == nullptr && modal() == nullptr) return false;
  Element* scroller = enclosing_scroller(focused_);
  if (scroller == nullptr && modal() != nullptr) scroller = first_scroller(scope());
  if (input.key == Key::page_up || input.key == Key::page_down) {
    const float page = scroller != nullptr ? scroller->box().height - 2 * rem_ : 0;
    return scroll_by(scroller, input.key == Key::page_up ? -page : page);
  }
  if (is_arrow(input.key)) {
    Element* const next = focused_ != nullptr ? nearest_towards(scope(), *focused_, input.key) : nullptr;
    focus_by_keyboard(next);
    if (next == nullptr && (input.key == Key::up || input.key == Key::down)) {
      scroll_by(scroller, (input.key == Key::up ? -3.F : 3.F) * rem_);
    }
    return true;
  }
  if ((input.key == Key::enter || input.key == Key::space) && focused_ != nullptr && !editing()) {
    if (!input.repeat) focused_->emit(Event::click, input);
    return true;
  }
  return false;
}

void Document::focus_by_keyboard(Element* element) {
  if (element == nullptr) return;
  if (element->control() != nullptr) element->control()->focused_by_keyboard();
  set_focus(element);
}

bool Document::handle_text(const Input& input) {
  const bool dropped = std::exchange(drop_next_text_, false);
  if (editing() && !dropped) focused_->control()->handle(input);
  return editing() || modal() != nullptr;
}

bool Document::handle_field_value(const Input& input) {
  if (!editing()) return false;
  const std::string before = focused_->value();
  focused_->set_value(input.text);
  if (focused_->value() != before) focused_->emit(Event::change, input);
  return true;
}

}  // namespace isosweep::ui
