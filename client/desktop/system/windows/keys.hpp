#pragma once

#include <windows.h>

#include "client/ui/keyboard.hpp"

namespace isosweep::desktop {

// A key as a message names it.
struct Keystroke {
  UINT code = 0;  // the virtual key
  UINT scan_code = 0;
  bool extended = false;  // tells the arrows and the like from the keypad's
};

// What Windows' keys stand for in the layout that is on.
class Keys {
 public:
  [[nodiscard]] static ui::Key place(Keystroke key);
  // Shift, Control or Alt.
  [[nodiscard]] static bool is_modifier(Keystroke key);
  ui::Key meaning(Keystroke key);
  const ui::KeyboardLayout& layout();

 private:
  HKL known_ = nullptr;
  ui::KeyboardLayout caps_;
};

}  // namespace isosweep::desktop
