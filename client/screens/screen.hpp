#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "client/ui/input.hpp"
#include "client/ui/paint/draw_list.hpp"

namespace isosweep::screens {

using Clock = std::chrono::steady_clock;

// What the window shows: elements under Window::page(), over whatever `draw` paints. The page is emptied after the
// screen is destroyed and before the next one is made.
class Screen {
 public:
  virtual ~Screen() = default;

  // Such as "lobby".
  [[nodiscard]] virtual std::string_view name() const = 0;

  // Whether the player is in a room meanwhile.
  [[nodiscard]] virtual bool in_room() const { return false; }

  // Called on every pass of the main loop, at least 40 times a second, minimised or not; so it must be cheap when
  // nothing happens. A frame follows only if the tree changed or Window::request_redraw() was called.
  virtual void update(Clock::time_point /*now*/) {}
  // The surface is cleared to the theme's --backdrop, and has the size of the document.
  // A frame that was asked for is whole, and so is the next. In any other, all drawing may be cut to the part of the
  // tree that changed, off screen too; so a picture that is to be kept must be made in those two.
  virtual void draw(gfx::Surface& /*surface*/) {}
  // Whether that paints every pixel, so that nothing need be cleared first.
  [[nodiscard]] virtual bool is_opaque() const { return false; }
  // Input that the element tree did not consume.
  virtual void handle(const ui::Input& /*input*/) {}
  // Called once after the screen is made, and whenever the document's size or its rem changes.
  virtual void resize(ui::Size /*size*/) {}
  // The theme or the language changed. The new style sheet is in force; texts must be set again.
  virtual void appearance_changed() {}
  // Another screen has been pushed over it, or has gone. Meanwhile it hides its elements, and gets no input or frames.
  // A pushed screen removes its elements when it is destroyed.
  virtual void set_covered(bool /*covered*/) {}
  // A JSON value that says what `draw` shows, for `isosweep --describe`.
  [[nodiscard]] virtual std::string describe() const { return "null"; }
};

}  // namespace isosweep::screens
