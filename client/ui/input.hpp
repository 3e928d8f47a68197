#pragma once

#include <cstdint>
#include <string>

#include "client/ui/geometry.hpp"

namespace isosweep::ui {

// clang-format off
enum class Key : std::uint8_t {
  unknown,
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  escape, enter, tab, space, backspace, del, insert,
  left, right, up, down, home, end, page_up, page_down,
  plus, minus, comma, period, slash, left_bracket, right_bracket,
};
// clang-format on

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
};

// What the player did, in terms that owe nothing to the window library.
struct Input {
  InputKind kind = InputKind::pointer_move;
  Point position{};  // of the pointer, in every kind
  Button button = Button::left;
  int clicks = 1;   // 2 on the second press of a double click
  float wheel = 0;  // notches; positive is away from the player
  Key key = Key::unknown;
  bool repeat = false;
  bool shift = false;
  bool control = false;
  bool alt = false;
  std::string text{};  // UTF-8
};

}  // namespace isosweep::ui
