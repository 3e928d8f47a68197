#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>

#include "client/ui/document.hpp"
#include "client/ui/input.hpp"

namespace isosweep::desktop {

class DisplayError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What SFML does not do for a window. It aborts without a display, and reports neither damage nor minimising. Its
// clicks come without their time or the keys that were held, and in 2.5 its keys come without their places and bypass
// the input method. So all input is read here.
class WindowSystem {
 public:
  // Throws DisplayError, with a sentence, where no window could open. Make it before any SFML object.
  WindowSystem();
  ~WindowSystem();
  WindowSystem(const WindowSystem&) = delete;
  WindowSystem& operator=(const WindowSystem&) = delete;

  // `window` is the system's handle.
  void watch(std::uintptr_t window, int min_width, int min_height);

  // `spot` is where in the window text is being typed. Without one, keys bypass the input method, so that the game's
  // shortcuts work whatever it is set to. Call `watch` first. Never blocks.
  ui::WindowNews poll(std::optional<ui::Point> spot);
  // False while the window is minimised.
  [[nodiscard]] bool window_visible() const;
  // 1.5 on a display that is set to 150%.
  [[nodiscard]] float display_scale() const;

  // SFML would make a new window for this, and lose its textures. On Linux it needs a window manager.
  [[nodiscard]] bool full_screen() const;
  void set_full_screen(bool on);

 private:
  struct Link;
  std::unique_ptr<Link> link_;
};

// Where SFML's clipboard falls short: on Windows it loses characters such as emoji.
std::optional<ui::Clipboard> native_clipboard();

}  // namespace isosweep::desktop
