#pragma once

#include <X11/Xlib.h>

#include <map>

#include "client/ui/keyboard.hpp"

namespace isosweep::desktop {

// What X's key codes stand for. `state` is an event's: it holds the modifiers, and which layout is on.
class Keys {
 public:
  explicit Keys(Display* display);

  [[nodiscard]] ui::Key place(unsigned code) const;
  [[nodiscard]] ui::Key meaning(unsigned code, unsigned state) const;
  // Shift, Control or Alt.
  [[nodiscard]] bool is_modifier(unsigned code) const;
  [[nodiscard]] ui::KeyboardLayout layout(unsigned state) const;

 private:
  [[nodiscard]] KeySym symbol(unsigned code, unsigned state) const;
  [[nodiscard]] char32_t character(unsigned code, unsigned state) const;

  Display* display_;
  std::map<unsigned, ui::Key> places_;  // of the keys that type characters, the keypad aside
};

}  // namespace isosweep::desktop
