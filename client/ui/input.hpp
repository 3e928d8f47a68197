#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/gfx/color.hpp"
#include "client/ui/geometry.hpp"
#include "client/ui/keyboard.hpp"

namespace isosweep::ui {

enum class Button : std::uint8_t { left, right, middle };

enum class InputKind : std::uint8_t {
  pointer_move,
  pointer_down,
  pointer_up,
  pointer_leave,  // the pointer left the window, or moved onto an element
  wheel,
  key_down,
  key_up,
  text,
  focus_lost,  // the window lost the keyboard: releases of what is held may never come
  touch_down,
  touch_move,
  touch_up,
  touch_cancel,  // the system took the finger away, so what it began must have no effect
  field_value,   // the system's own text input changed: `text` is the focused field's whole value
};

constexpr bool is_touch(InputKind kind) { return kind >= InputKind::touch_down && kind <= InputKind::touch_cancel; }

// Milliseconds on the window system's own clock, which wraps round. Only differences mean anything.
using InputTime = std::chrono::duration<std::uint32_t, std::milli>;

// What the player did, in terms that owe nothing to the window library.
struct Input {
  InputKind kind = InputKind::pointer_move;
  Point position{};  // of the pointer, in every kind
  Button button = Button::left;
  int clicks = 1;            // 2 on the second press of a double click
  float wheel = 0;           // notches; positive is away from the player
  Key key = Key::unknown;    // what it means: the letter that the layout gives it, or a key such as Home
  Key place = Key::unknown;  // where it is, for a character key and on the keypad
  bool repeat = false;
  bool shift = false;
  bool control = false;
  bool alt = false;
  std::string text{};  // UTF-8
  InputTime time{};
  int finger = 0;  // of a touch: the same from its touch_down to its end, and unlike any other that is down
};

// The text field that has the focus, for a system that lays a text input of its own over it.
struct FocusedField {
  std::string id{};
  Rect box{};      // in the window
  Rect content{};  // the box without its padding
  std::string value{};
  std::string placeholder{};
  std::size_t max_length = 0;  // in code points
  bool masked = false;
  float font_size = 0;
  gfx::Color color{};

  friend bool operator==(const FocusedField&, const FocusedField&) = default;
};

// What has happened to a window since it was last asked.
struct WindowNews {
  std::vector<Input> inputs{};
  std::string composition{};                 // typed but not yet committed, such as the syllable in the making
  std::optional<KeyboardLayout> keyboard{};  // with each press of a key or a button
  std::vector<std::pair<std::uint32_t, bool>>
      reached{};         // by a screen reader: an element's serial, and whether it was clicked
  bool damaged = false;  // it must be drawn again, as after a lost graphics context
  bool closed = false;
};

// For Input::clicks.
inline int clicks_so_far(const Input& last_press, const Input& press) {
  const bool again = press.button == last_press.button && press.time - last_press.time < InputTime(400) &&
                     std::hypot(press.position.x - last_press.position.x, press.position.y - last_press.position.y) < 5;
  return again ? last_press.clicks + 1 : 1;
}

}  // namespace isosweep::ui
