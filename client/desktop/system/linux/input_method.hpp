#pragma once

#include <X11/Xlib.h>

#include <optional>
#include <string>

#include "client/ui/geometry.hpp"

namespace isosweep::desktop {

// The name of the desktop's input method, or nothing. It is taken out of the environment, because SFML from 2.6 on
// would connect to it too, and send it every key a second time. Call this before any thread starts.
std::string claim_input_method();

// Turns key presses into text, through the desktop's input method (IBus, Fcitx, uim), which composes Korean and other
// scripts. Where there is none, or it has quit, Xlib's own takes over, which knows dead keys.
class InputMethod {
 public:
  InputMethod(Display* display, Window window, const std::string& name);
  ~InputMethod();
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;

  // Where text is being typed, if anywhere.
  void set_spot(std::optional<ui::Point> spot);
  // Offers it a key event. Returns whether it took the event.
  bool take(XEvent& event);
  // Whether it takes every press, and later sends back those that it has no use for.
  [[nodiscard]] bool relays_presses() const { return remote_ && spot_; }
  [[nodiscard]] std::u32string text_of(XKeyEvent& press) const;
  [[nodiscard]] std::string composition() const;

 private:
  void open(const char* modifiers);
  XIC create_context();
  void compose(const XIMPreeditDrawCallbackStruct& change);

  Display* display_;
  Window window_;
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  bool remote_ = false;
  std::optional<ui::Point> spot_;
  std::wstring composition_;
};

}  // namespace isosweep::desktop
