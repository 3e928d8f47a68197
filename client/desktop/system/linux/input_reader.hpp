#pragma once

#include <set>

#include "client/desktop/system/linux/input_method.hpp"
#include "client/desktop/system/linux/keys.hpp"
#include "client/ui/input.hpp"

namespace isosweep::desktop {

// Turns X's events into input. Each event says when it happened and which modifiers were held then, so the result is
// right however late it is read, and whichever window had the keyboard before.
class InputReader {
 public:
  InputReader(Display* display, Window window, const std::string& input_method);

  void read(XEvent& event, ui::WindowNews& news);
  [[nodiscard]] InputMethod& method() { return method_; }

 private:
  void read_button(const XButtonEvent& button, ui::WindowNews& news);
  void read_key(XEvent& event, ui::WindowNews& news);
  void add_key(const XKeyEvent& key, bool down, ui::WindowNews& news);
  [[nodiscard]] ui::Input make(ui::InputKind kind, unsigned state = 0, Time time = 0) const;

  Keys keys_;
  InputMethod method_;
  ui::Point pointer_;
  ui::Input last_press_;
  std::set<unsigned> down_;      // key codes, as the keyboard has them
  std::set<unsigned> reported_;  // as the game has heard of them
};

}  // namespace isosweep::desktop
