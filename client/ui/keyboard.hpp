#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace isosweep::ui {

// From `a` to `iso_extra` they are named after what a US keyboard has in their places.
// clang-format off
enum class Key : std::uint8_t {
  unknown,
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  equal, minus, comma, period, slash, left_bracket, right_bracket, semicolon, quote, backquote, backslash,
  iso_extra,  // beside the left Shift, outside the US
  pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7, pad8, pad9, pad_plus, pad_minus, pad_slash,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  escape, enter, tab, space, backspace, del, insert,
  left, right, up, down, home, end, page_up, page_down,
};
// clang-format on

constexpr Key key_after(Key first, int count) { return static_cast<Key>(static_cast<int>(first) + count); }
// Whether what the key types depends on the layout.
constexpr bool is_character_key(Key key) { return key >= Key::a && key <= Key::iso_extra; }

// What a key types, or 0 for nothing.
struct KeyCap {
  char32_t plain = 0;
  char32_t shifted = 0;
};

// The character keys, by place.
using KeyboardLayout = std::map<Key, KeyCap>;

const KeyboardLayout& us_layout();
// The key that types the character, for choice without Shift; `unknown` if none does.
Key place_of(char32_t character, const KeyboardLayout& layout);
inline Key us_place_of(char32_t character) { return place_of(character, us_layout()); }
// What a character key counts as in shortcuts such as Ctrl+C: the Latin letter that it types, or in a layout of
// another script, the one that a US keyboard has there.
Key shortcut_key(char32_t plain, Key place);

// As printed on a key: "W", "Ц", "+".
std::string label_of(char32_t character);
// The same for the key in this place, or a name such as "Home".
std::string label_of(Key place, const KeyboardLayout& layout);

}  // namespace isosweep::ui
