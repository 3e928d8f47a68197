#pragma once

#include "client/gfx/rect.hpp"

namespace isosweep::desktop {

// Redraws one rectangle of a window and leaves the rest on the screen. Without a graphics card a whole frame takes
// tens of milliseconds, which is too much to pay for each tick of a clock.
class PartialFrames {
 public:
  // The window's OpenGL context must be current, here and in every call.
  PartialFrames();

  // Only with a software renderer: with any other, whole frames are cheap.
  [[nodiscard]] bool available() const { return show_part_ != nullptr; }
  // Confines drawing to a rectangle, measured from the top left corner.
  void begin(gfx::PixelRect part, int window_height);
  // Shows it, in place of a swap of buffers.
  void end();

 private:
  void (*show_part_)() = nullptr;
  gfx::PixelRect part_;
};

}  // namespace isosweep::desktop
