#pragma once

#include <set>

#include "client/desktop/system/window_system.hpp"
#include "client/desktop/system/x11/input_method.hpp"
#include "client/desktop/system/x11/keys.hpp"

namespace isosweep::desktop {

// Turns X's events into input. Each event says when it happened and which modifiers were held then, so the result is
// right however late it is read, and whichever window had the keyboard before.
class InputReader {
 public:
  InputReader(Display* display, Window window);

  void read(XEvent& event, WindowSystem::News& news);
  [[nodiscard]] InputMethod& method() { return method_; }

 private:
  void read_button(const XButtonEvent& button, WindowSystem::News& news);
  void read_key(XEvent& event, WindowSystem::News& news);
  void add_key(const XKeyEvent& key, bool down, WindowSystem::News& news);
  [[nodiscard]] ui::Input make(ui::InputKind kind, unsigned state = 0, Time time = 0) const;

  Keys keys_;
  InputMethod method_;
  ui::Point pointer_;
  ui::Input last_press_;
  std::set<unsigned> down_;      // key codes, as the keyboard has them
  std::set<unsigned> reported_;  // as the game has heard of them
};

}  // namespace isosweep::desktop
