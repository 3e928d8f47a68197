#include "client/desktop/system/windows/keys.hpp"

#include <array>
#include <string_view>

namespace isosweep::desktop {
namespace {

using ui::Key;

// Scan codes run along the keyboard's rows, whatever the layout.
const std::map<UINT, Key>& character_places() {
  static const std::map<UINT, Key> places = [] {
    std::map<UINT, Key> found{{0x56, Key::iso_extra}};
    for (auto [code, characters] : {std::pair<UINT, std::string_view>{0x02, "1234567890-="},
                                    {0x10, "qwertyuiop[]"},
                                    {0x1E, "asdfghjkl;'`"},
                                    {0x2B, "\\zxcvbnm,./"}}) {
      for (const char character : characters) found[code++] = ui::us_place_of(static_cast<char32_t>(character));
    }
    return found;
  }();
  return places;
}

Key key_in(const std::map<UINT, Key>& keys, UINT code) {
  const auto found = keys.find(code);
  return found != keys.end() ? found->second : Key::unknown;
}

char32_t character_at(UINT scan_code, bool shift, HKL layout) {
  constexpr UINT keep_dead_key_state = 4;
  std::array<BYTE, 256> held{};
  held[VK_SHIFT] = shift ? 0x80 : 0;
  std::array<wchar_t, 4> typed{};
  const int count = ToUnicodeEx(MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout), scan_code, held.data(),
                                typed.data(), static_cast<int>(typed.size()), keep_dead_key_state, layout);
  return count == 1 ? typed[0] : 0;
}

}  // namespace

Key Keys::place(Keystroke key) {
  static const std::map<UINT, Key> keypad{{0x47, Key::pad7},      {0x48, Key::pad8},     {0x49, Key::pad9},
                                          {0x4A, Key::pad_minus}, {0x4B, Key::pad4},     {0x4C, Key::pad5},
                                          {0x4D, Key::pad6},      {0x4E, Key::pad_plus}, {0x4F, Key::pad1},
                                          {0x50, Key::pad2},      {0x51, Key::pad3},     {0x52, Key::pad0}};
  if (key.extended) return key.code == VK_DIVIDE ? Key::pad_slash : Key::unknown;
  return key_in(keypad.contains(key.scan_code) ? keypad : character_places(), key.scan_code);
}

bool Keys::is_modifier(Keystroke key) { return key.code == VK_SHIFT || key.code == VK_CONTROL || key.code == VK_MENU; }

Key Keys::meaning(Keystroke key) {
  static const std::map<UINT, Key> named{
      {VK_ESCAPE, Key::escape},  {VK_RETURN, Key::enter},  {VK_TAB, Key::tab},       {VK_SPACE, Key::space},
      {VK_BACK, Key::backspace}, {VK_DELETE, Key::del},    {VK_INSERT, Key::insert}, {VK_LEFT, Key::left},
      {VK_RIGHT, Key::right},    {VK_UP, Key::up},         {VK_DOWN, Key::down},     {VK_HOME, Key::home},
      {VK_END, Key::end},        {VK_PRIOR, Key::page_up}, {VK_NEXT, Key::page_down}};
  if (key.code >= VK_F1 && key.code <= VK_F12) return ui::key_after(Key::f1, static_cast<int>(key.code - VK_F1));
  if (named.contains(key.code)) return named.at(key.code);
  const auto cap = layout().find(place(key));
  return cap != layout().end() ? ui::shortcut_key(cap->second.plain, cap->first) : Key::unknown;
}

const ui::KeyboardLayout& Keys::layout() {
  if (const HKL current = GetKeyboardLayout(0); current != known_) {
    known_ = current;
    for (const auto& [code, key] : character_places()) {
      caps_[key] = {character_at(code, false, current), character_at(code, true, current)};
    }
  }
  return caps_;
}

}  // namespace isosweep::desktop
