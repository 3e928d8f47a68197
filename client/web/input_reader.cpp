#include "client/web/input_reader.hpp"

#include <array>

#include "client/ui/text/unicode.hpp"

namespace isosweep::web {
namespace {

using ui::InputKind;
using ui::Key;

InputKind kind_named(const std::string& name) {
  using enum InputKind;
  static const std::map<std::string, InputKind> kinds{{"mousemove", pointer_move},
                                                      {"mousedown", pointer_down},
                                                      {"mouseup", pointer_up},
                                                      {"mouseleave", pointer_leave},
                                                      {"wheel", wheel},
                                                      {"keydown", key_down},
                                                      {"keyup", key_up},
                                                      {"blur", focus_lost},
                                                      {"touchstart", touch_down},
                                                      {"touchmove", touch_move},
                                                      {"touchend", touch_up},
                                                      {"touchcancel", touch_cancel},
                                                      {"input", field_value}};
  return kinds.at(name);
}

// By the values of KeyboardEvent.code, which for keys that type nothing are also those of KeyboardEvent.key.
std::map<std::string, Key> key_names() {
  // clang-format off
  std::map<std::string, Key> keys{
      {"Equal", Key::equal}, {"Minus", Key::minus}, {"Comma", Key::comma}, {"Period", Key::period},
      {"Slash", Key::slash}, {"BracketLeft", Key::left_bracket}, {"BracketRight", Key::right_bracket},
      {"Semicolon", Key::semicolon}, {"Quote", Key::quote}, {"Backquote", Key::backquote},
      {"Backslash", Key::backslash}, {"IntlBackslash", Key::iso_extra},
      {"NumpadAdd", Key::pad_plus}, {"NumpadSubtract", Key::pad_minus}, {"NumpadDivide", Key::pad_slash},
      {"Escape", Key::escape}, {"Enter", Key::enter}, {"Tab", Key::tab}, {" ", Key::space},
      {"Backspace", Key::backspace}, {"Delete", Key::del}, {"Insert", Key::insert},
      {"ArrowLeft", Key::left}, {"ArrowRight", Key::right}, {"ArrowUp", Key::up}, {"ArrowDown", Key::down},
      {"Home", Key::home}, {"End", Key::end}, {"PageUp", Key::page_up}, {"PageDown", Key::page_down}};
  // clang-format on
  for (int letter = 0; letter < 26; ++letter) {
    keys[std::string("Key") + static_cast<char>('A' + letter)] = key_after(Key::a, letter);
  }
  for (int digit = 0; digit < 10; ++digit) {
    keys["Digit" + std::to_string(digit)] = key_after(Key::digit0, digit);
    keys["Numpad" + std::to_string(digit)] = key_after(Key::pad0, digit);
  }
  for (int number = 1; number <= 12; ++number) keys["F" + std::to_string(number)] = key_after(Key::f1, number - 1);
  return keys;
}

Key key_named(const std::string& name) {
  static const std::map<std::string, Key> keys = key_names();
  const auto found = keys.find(name);
  return found == keys.end() ? Key::unknown : found->second;
}

}  // namespace

void InputReader::read(const Js& event, ui::WindowNews& news) {
  constexpr std::array buttons{ui::Button::left, ui::Button::middle, ui::Button::right};
  ui::Input input{.kind = kind_named(event["type"].as<std::string>()),
                  .position = {event["x"].as<float>(), event["y"].as<float>()},
                  .button = buttons.at(event["button"].as<std::size_t>()),
                  .wheel = event["notches"].as<float>(),
                  .repeat = event["repeat"].as<bool>(),
                  .shift = event["shift"].as<bool>(),
                  .control = event["control"].as<bool>(),
                  .alt = event["alt"].as<bool>(),
                  .text = event["text"].as<std::string>(),
                  .time = ui::InputTime(event["time"].as<std::uint32_t>()),
                  .finger = event["finger"].as<int>()};
  if (input.kind == InputKind::pointer_down) {
    input.clicks = clicks_so_far(last_press_, input);
    last_press_ = input;
  }
  if (input.kind == InputKind::key_down || input.kind == InputKind::key_up) read_key(event, input);
  if (input.kind == InputKind::key_down) news.keyboard = layout_;
  news.inputs.push_back(std::move(input));
}

void InputReader::read_key(const Js& event, ui::Input& input) {
  const Key place = key_named(event["code"].as<std::string>());
  const Key meaning = key_named(event["key"].as<std::string>());
  const bool on_keypad = place >= Key::pad0 && place <= Key::pad_slash;
  if (on_keypad || is_character_key(place)) input.place = place;
  input.key = meaning != Key::unknown ? meaning : place;
  if (meaning != Key::unknown || !is_character_key(place)) return;
  const std::u32string typed = ui::code_points(event["typed"].as<std::string>());
  if (typed.size() == 1) learn(place, typed.front(), input.shift);
  input.key = ui::shortcut_key(layout_[place].plain, place);
}

void InputReader::learn(Key place, char32_t character, bool shifted) {
  char32_t& known = shifted ? layout_[place].shifted : layout_[place].plain;
  if (known == character) return;
  for (auto& [other, cap] : layout_) {
    if (other == place) continue;
    if (cap.plain == character) cap.plain = 0;
    if (cap.shifted == character) cap.shifted = 0;
  }
  known = character;
}

}  // namespace isosweep::web
