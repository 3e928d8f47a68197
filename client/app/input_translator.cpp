#include "client/app/input_translator.hpp"

#include <cmath>
#include <map>

#include "client/ui/unicode.hpp"

namespace isosweep::app {
namespace {

using Keyboard = sf::Keyboard;

ui::Key key_from(Keyboard::Key code) {
  using ui::Key;
  const auto counted_from = [code](Keyboard::Key first, Key start) {
    return static_cast<Key>(static_cast<int>(start) + code - first);
  };
  if (code >= Keyboard::A && code <= Keyboard::Z) return counted_from(Keyboard::A, Key::a);
  if (code >= Keyboard::Num0 && code <= Keyboard::Num9) return counted_from(Keyboard::Num0, Key::digit0);
  if (code >= Keyboard::Numpad0 && code <= Keyboard::Numpad9) return counted_from(Keyboard::Numpad0, Key::digit0);
  if (code >= Keyboard::F1 && code <= Keyboard::F12) return counted_from(Keyboard::F1, Key::f1);
  static const std::map<Keyboard::Key, Key> named{
      {Keyboard::Escape, Key::escape},
      {Keyboard::Enter, Key::enter},
      {Keyboard::Tab, Key::tab},
      {Keyboard::Space, Key::space},
      {Keyboard::Backspace, Key::backspace},
      {Keyboard::Delete, Key::del},
      {Keyboard::Insert, Key::insert},
      {Keyboard::Left, Key::left},
      {Keyboard::Right, Key::right},
      {Keyboard::Up, Key::up},
      {Keyboard::Down, Key::down},
      {Keyboard::Home, Key::home},
      {Keyboard::End, Key::end},
      {Keyboard::PageUp, Key::page_up},
      {Keyboard::PageDown, Key::page_down},
      {Keyboard::Equal, Key::plus},
      {Keyboard::Add, Key::plus},
      {Keyboard::Hyphen, Key::minus},
      {Keyboard::Subtract, Key::minus},
      {Keyboard::Comma, Key::comma},
      {Keyboard::Period, Key::period},
      {Keyboard::Slash, Key::slash},
      {Keyboard::Divide, Key::slash},
      {Keyboard::LBracket, Key::left_bracket},
      {Keyboard::RBracket, Key::right_bracket},
  };
  const auto found = named.find(code);
  return found != named.end() ? found->second : Key::unknown;
}

}  // namespace

std::optional<ui::Input> InputTranslator::translate(const sf::Event& event) {
  using ui::InputKind;
  switch (event.type) {
    case sf::Event::MouseMoved:
      move_to(event.mouseMove.x, event.mouseMove.y);
      return make(InputKind::pointer_move);
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      return translate_button(event.mouseButton, event.type == sf::Event::MouseButtonPressed);
    case sf::Event::MouseLeft:
      return make(InputKind::pointer_leave);
    case sf::Event::MouseWheelScrolled: {
      if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
      move_to(event.mouseWheelScroll.x, event.mouseWheelScroll.y);
      ui::Input input = make(InputKind::wheel);
      input.wheel = event.mouseWheelScroll.delta;
      return input;
    }
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
      return translate_key(event.key, event.type == sf::Event::KeyPressed);
    case sf::Event::TextEntered: {
      if (event.text.unicode < ' ' || event.text.unicode == 0x7F) return std::nullopt;
      ui::Input input = make(InputKind::text);
      input.text = ui::utf8(event.text.unicode);
      return input;
    }
    case sf::Event::LostFocus:
      held_.clear();
      shift_ = control_ = alt_ = false;
      return make(InputKind::focus_lost);
    default:
      return std::nullopt;
  }
}

ui::Input InputTranslator::make(ui::InputKind kind) const {
  return {.kind = kind, .position = pointer_, .shift = shift_, .control = control_, .alt = alt_};
}

std::optional<ui::Input> InputTranslator::translate_key(const sf::Event::KeyEvent& key, bool down) {
  // An event's flags are those from before it, so a modifier key has to speak for itself.
  const bool is_shift = key.code == Keyboard::LShift || key.code == Keyboard::RShift;
  const bool is_control = key.code == Keyboard::LControl || key.code == Keyboard::RControl;
  const bool is_alt = key.code == Keyboard::LAlt || key.code == Keyboard::RAlt;
  shift_ = is_shift ? down : key.shift;
  control_ = is_control ? down : key.control;
  alt_ = is_alt ? down : key.alt;
  if (is_shift || is_control || is_alt) return std::nullopt;

  ui::Input input = make(down ? ui::InputKind::key_down : ui::InputKind::key_up);
  input.key = key_from(key.code);
  if (down) {
    input.repeat = !held_.insert(input.key).second;
  } else {
    held_.erase(input.key);
  }
  return input;
}

std::optional<ui::Input> InputTranslator::translate_button(const sf::Event::MouseButtonEvent& button, bool down) {
  if (button.button > sf::Mouse::Middle) return std::nullopt;
  move_to(button.x, button.y);
  ui::Input input = make(down ? ui::InputKind::pointer_down : ui::InputKind::pointer_up);
  input.button = button.button == sf::Mouse::Left    ? ui::Button::left
                 : button.button == sf::Mouse::Right ? ui::Button::right
                                                     : ui::Button::middle;
  if (down) {
    const auto now = std::chrono::steady_clock::now();
    const bool again = input.button == last_press_.button && now - last_press_time_ < std::chrono::milliseconds(400) &&
                       std::hypot(pointer_.x - last_press_.position.x, pointer_.y - last_press_.position.y) < 5;
    input.clicks = again ? last_press_.clicks + 1 : 1;
    last_press_ = input;
    last_press_time_ = now;
  }
  return input;
}

}  // namespace isosweep::app
