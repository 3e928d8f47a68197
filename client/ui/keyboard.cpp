#include "client/ui/keyboard.hpp"

#include <utf8proc.h>

#include <array>
#include <string_view>

#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {

const KeyboardLayout& us_layout() {
  static const KeyboardLayout layout = [] {
    constexpr std::u32string_view plain = U"abcdefghijklmnopqrstuvwxyz0123456789=-,./[];'`\\";
    constexpr std::u32string_view shifted = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ)!@#$%^&*(+_<>?{}:\"~|";
    KeyboardLayout caps;
    for (std::size_t index = 0; index < plain.size(); ++index)
      caps[key_after(Key::a, static_cast<int>(index))] = {plain[index], shifted[index]};
    return caps;
  }();
  return layout;
}

Key place_of(char32_t character, const KeyboardLayout& layout) {
  for (const auto level : {&KeyCap::plain, &KeyCap::shifted}) {
    for (const auto& [place, cap] : layout) {
      if (cap.*level == character) return place;
    }
  }
  return Key::unknown;
}

Key shortcut_key(char32_t plain, Key place) {
  if (plain >= 'a' && plain <= 'z') return key_after(Key::a, static_cast<int>(plain - 'a'));
  constexpr char32_t first_beyond_latin = 0x370;
  return plain >= first_beyond_latin ? place : Key::unknown;
}

std::string label_of(char32_t character) {
  if (character == '-') return "−";
  // Keys show these small, or their capitals would pass for other keys.
  if (std::u32string_view(U"ßςıµ").find(character) != std::u32string_view::npos) return utf8(character);
  return utf8(static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character))));
}

std::string label_of(Key place, const KeyboardLayout& layout) {
  const auto after = [place](Key first) { return static_cast<std::size_t>(place) - static_cast<std::size_t>(first); };
  if (place >= Key::escape) {
    return std::array{"Esc", "Enter", "Tab", "Space", "Backspace", "Delete",  "Insert",   "←",
                      "→",   "↑",     "↓",   "Home",  "End",       "Page Up", "Page Down"}
        .at(after(Key::escape));
  }
  if (place >= Key::f1) return "F" + std::to_string(after(Key::f1) + 1);
  if (place >= Key::pad0) return "Num " + label_of(std::u32string_view(U"0123456789+-/").at(after(Key::pad0)));
  // A dead key types nothing by itself.
  for (const KeyboardLayout* caps : {&layout, &us_layout()}) {
    const auto found = caps->find(place);
    if (found != caps->end() && found->second.plain > ' ') return label_of(found->second.plain);
  }
  return "?";
}

}  // namespace isosweep::ui
