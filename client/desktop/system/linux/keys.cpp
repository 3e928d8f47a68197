#include "client/desktop/system/linux/keys.hpp"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

#include <array>
#include <cstring>
#include <cwchar>
#include <string>
#include <string_view>

namespace isosweep::desktop {
namespace {

using ui::Key;

constexpr unsigned layout_bits = 3U << 13U;

// XKB names a key by its row and column, whatever the layout and the driver's codes.
std::map<std::string, Key> places_by_name() {
  std::map<std::string, Key> places{{"TLDE", Key::backquote}, {"BKSL", Key::backslash}, {"LSGT", Key::iso_extra}};
  for (const auto& [row, characters] : {std::pair<const char*, std::string_view>{"AE", "1234567890-="},
                                        {"AD", "qwertyuiop[]"},
                                        {"AC", "asdfghjkl;'"},
                                        {"AB", "zxcvbnm,./"}}) {
    for (int column = 1; const char character : characters) {
      places[row + std::string(column < 10 ? "0" : "") + std::to_string(column)] =
          ui::us_place_of(static_cast<char32_t>(character));
      ++column;
    }
  }
  return places;
}

Key named_key(KeySym symbol) {
  if (symbol >= XK_F1 && symbol <= XK_F12) return ui::key_after(Key::f1, static_cast<int>(symbol - XK_F1));
  static const std::map<KeySym, Key> named{
      {XK_Escape, Key::escape},  {XK_Return, Key::enter},        {XK_KP_Enter, Key::enter}, {XK_Tab, Key::tab},
      {XK_space, Key::space},    {XK_BackSpace, Key::backspace}, {XK_Delete, Key::del},     {XK_KP_Delete, Key::del},
      {XK_Insert, Key::insert},  {XK_KP_Insert, Key::insert},    {XK_Left, Key::left},      {XK_KP_Left, Key::left},
      {XK_Right, Key::right},    {XK_KP_Right, Key::right},      {XK_Up, Key::up},          {XK_KP_Up, Key::up},
      {XK_Down, Key::down},      {XK_KP_Down, Key::down},        {XK_Home, Key::home},      {XK_KP_Home, Key::home},
      {XK_End, Key::end},        {XK_KP_End, Key::end},          {XK_Prior, Key::page_up},  {XK_KP_Prior, Key::page_up},
      {XK_Next, Key::page_down}, {XK_KP_Next, Key::page_down}};
  const auto found = named.find(symbol);
  return found != named.end() ? found->second : Key::unknown;
}

// From what the key gives without Num Lock.
Key keypad_place(KeySym symbol) {
  constexpr std::array<KeySym, 10> digits{XK_KP_Insert, XK_KP_End,   XK_KP_Down, XK_KP_Next, XK_KP_Left,
                                          XK_KP_Begin,  XK_KP_Right, XK_KP_Home, XK_KP_Up,   XK_KP_Prior};
  for (std::size_t digit = 0; digit < digits.size(); ++digit) {
    if (symbol == digits[digit] || symbol == XK_KP_0 + digit) return ui::key_after(Key::pad0, static_cast<int>(digit));
  }
  if (symbol == XK_KP_Add) return Key::pad_plus;
  if (symbol == XK_KP_Subtract) return Key::pad_minus;
  return symbol == XK_KP_Divide ? Key::pad_slash : Key::unknown;
}

}  // namespace

Keys::Keys(Display* display) : display_(display) {
  XkbDescPtr keyboard = XkbGetMap(display, 0, XkbUseCoreKbd);
  if (keyboard == nullptr) return;
  if (XkbGetNames(display, XkbKeyNamesMask, keyboard) == Success && keyboard->names->keys != nullptr) {
    const auto known = places_by_name();
    for (unsigned code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
      const char* name = keyboard->names->keys[code].name;
      const auto found = known.find({name, strnlen(name, XkbKeyNameLength)});
      if (found != known.end()) places_[code] = found->second;
    }
  }
  XkbFreeKeyboard(keyboard, 0, True);
}

Key Keys::place(unsigned code) const {
  const auto found = places_.find(code);
  return found != places_.end() ? found->second : keypad_place(symbol(code, 0));
}

Key Keys::meaning(unsigned code, unsigned state) const {
  if (const KeySym pressed = symbol(code, state); IsKeypadKey(pressed)) return named_key(pressed);
  const Key named = named_key(symbol(code, state & layout_bits));
  return named != Key::unknown ? named : ui::shortcut_key(character(code, state & layout_bits), place(code));
}

bool Keys::is_modifier(unsigned code) const {
  const KeySym plain = symbol(code, 0);
  return (plain >= XK_Shift_L && plain <= XK_Control_R) || plain == XK_Alt_L || plain == XK_Alt_R;
}

ui::KeyboardLayout Keys::layout(unsigned state) const {
  ui::KeyboardLayout caps = ui::us_layout();
  state &= layout_bits;
  for (const auto& [code, key] : places_) caps[key] = {character(code, state), character(code, state | ShiftMask)};
  return caps;
}

KeySym Keys::symbol(unsigned code, unsigned state) const {
  KeySym found = NoSymbol;
  unsigned used = 0;
  XkbLookupKeySym(display_, static_cast<KeyCode>(code), state, &used, &found);
  return found;
}

char32_t Keys::character(unsigned code, unsigned state) const {
  KeySym typed = symbol(code, state);
  std::array<char, 16> bytes{};
  const int length = XkbTranslateKeySym(display_, &typed, 0, bytes.data(), static_cast<int>(bytes.size()), nullptr);
  wchar_t wide = 0;
  std::mbstate_t shift{};
  if (length > 0) std::mbrtowc(&wide, bytes.data(), static_cast<std::size_t>(length), &shift);
  return static_cast<char32_t>(wide);
}

}  // namespace isosweep::desktop
