#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>

namespace isosweep::platform {

class DisplayError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What SFML does not do for a window: it aborts without a display, and reports neither damage nor minimising.
class Desktop {
 public:
  // Throws DisplayError, with a sentence, where no window could open. Make it before any SFML object.
  Desktop();
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  // `window` is the system's handle.
  void watch(std::uintptr_t window, int min_width, int min_height);

  struct News {
    bool damaged = false;  // part of the window must be drawn again
  };

  // Never blocks.
  News poll();
  // False while the window is minimised.
  [[nodiscard]] bool window_visible() const;

 private:
  struct Link;
  std::unique_ptr<Link> link_;
};

}  // namespace isosweep::platform
