#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>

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

 private:
  struct Link;
  std::unique_ptr<Link> link_;
};

}  // namespace isosweep::desktop
