#include "client/ui/routing/key_router.hpp"

#include <utility>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/targeting.hpp"

namespace isosweep::ui {
namespace {

bool is_arrow(Key key) { return key >= Key::left && key <= Key::down; }
bool is_function_key(Key key) { return key >= Key::f1 && key <= Key::f12; }

}  // namespace

bool KeyRouter::handle_key(const Input& input) {
  // A key that opens a text field must not also be typed into it.
  drop_next_text_ = !document_.editing();
  const bool claimed = document_.modal() != nullptr || (document_.editing() && !is_function_key(input.key));
  Element& target = document_.focused() != nullptr ? *document_.focused() : document_.scope();
  return deliver(target, Event::key_down, input) || handle_unclaimed_key(input) || claimed;
}

bool KeyRouter::handle_unclaimed_key(const Input& input) {
  if (input.key == Key::tab && !input.alt) {
    if (!document_.editing()) document_.set_touch(false);
    document_.focus_by_keyboard(next_in_order(document_.scope(), document_.focused(), input.shift));
    return true;
  }
  if (input.key == Key::escape) {
    if (input.repeat ||
        (document_.focused() != nullptr ? *document_.focused() : document_.scope()).emit(Event::cancel, input))
      return true;
    if (document_.focused() == nullptr || document_.modal() != nullptr) return false;
    document_.set_focus(nullptr);
    return true;
  }
  if (document_.focused() == nullptr && document_.modal() == nullptr) return false;
  Element* scroller = enclosing_scroller(document_.focused());
  if (scroller == nullptr && document_.modal() != nullptr) scroller = first_scroller(document_.scope());
  if (input.key == Key::page_up || input.key == Key::page_down) {
    const float page = scroller != nullptr ? scroller->box().height - 2 * document_.rem() : 0;
    return scroll_by(scroller, input.key == Key::page_up ? -page : page);
  }
  if (is_arrow(input.key)) {
    Element* const next =
        document_.focused() != nullptr ? nearest_towards(document_.scope(), *document_.focused(), input.key) : nullptr;
    document_.focus_by_keyboard(next);
    if (next == nullptr && (input.key == Key::up || input.key == Key::down)) {
      scroll_by(scroller, (input.key == Key::up ? -3.F : 3.F) * document_.rem());
    }
    return true;
  }
  if ((input.key == Key::enter || input.key == Key::space) && document_.focused() != nullptr && !document_.editing()) {
    if (!input.repeat) document_.focused()->emit(Event::click, input);
    return true;
  }
  return false;
}

bool KeyRouter::handle_text(const Input& input) {
  const bool dropped = std::exchange(drop_next_text_, false);
  if (document_.editing() && !dropped) document_.focused()->control()->handle(input);
  return document_.editing() || document_.modal() != nullptr;
}

bool KeyRouter::handle_field_value(const Input& input) {
  if (!document_.editing()) return false;
  const std::string before = document_.focused()->value();
  document_.focused()->set_value(input.text);
  if (document_.focused()->value() != before) document_.focused()->emit(Event::change, input);
  return true;
}

}  // namespace isosweep::ui
