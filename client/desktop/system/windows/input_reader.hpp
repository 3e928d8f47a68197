#pragma once

#include <string>

#include "client/desktop/system/windows/input_method.hpp"
#include "client/desktop/system/windows/keys.hpp"
#include "client/ui/input.hpp"

namespace isosweep::desktop {

// Turns a window's messages into input. Windows tells a message's time and modifiers as they were when it happened.
class InputReader {
 public:
  explicit InputReader(HWND window) : window_(window), method_(window) {}

  // Returns whether the message needs no further handling.
  bool read(UINT message, WPARAM word, LPARAM details, ui::WindowNews& news);
  [[nodiscard]] InputMethod& method() { return method_; }

 private:
  void read_motion(LPARAM position, ui::WindowNews& news);
  void read_button(ui::Button button, bool down, WPARAM held, LPARAM position, ui::WindowNews& news);
  void read_wheel(WPARAM word, LPARAM screen_position, ui::WindowNews& news);
  void read_key(bool down, WPARAM code, LPARAM details, ui::WindowNews& news);
  void read_character(wchar_t unit, ui::WindowNews& news);
  void add_text(const std::string& text, ui::WindowNews& news) const;
  [[nodiscard]] ui::Input make(ui::InputKind kind) const;

  HWND window_;
  Keys keys_;
  InputMethod method_;
  ui::Point pointer_;
  bool pointer_inside_ = false;
  ui::Input last_press_;
  std::wstring unfinished_;  // the first half of a surrogate pair
};

}  // namespace isosweep::desktop
