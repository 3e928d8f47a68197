#pragma once

#include <optional>
#include <string>

#include "client/gfx/surface.hpp"
#include "client/ui/input.hpp"

namespace isosweep::app {

// A desktop window, or a canvas in a page.
class WindowBackend {
 public:
  virtual ~WindowBackend() = default;

  // `spot` is the lower left corner of the text field that has the focus. Never blocks.
  virtual ui::WindowNews poll(std::optional<ui::Point> spot) = 0;
  // As of the last poll.
  [[nodiscard]] virtual gfx::PixelSize size() const = 0;
  // False while there is no point in drawing, or no way to.
  [[nodiscard]] virtual bool visible() const = 0;
  virtual void set_title(const std::string& title) = 0;

  // Pixels to one of a screen of usual density: 1.5 at 150%. As of the last poll.
  [[nodiscard]] virtual float display_scale() const { return 1; }
  [[nodiscard]] virtual bool full_screen() const { return false; }
  virtual void set_full_screen(bool /*on*/) {}
  // Called at the end of every tick. A window that lays the system's own text input over the field returns true, and
  // then reports edits as InputKind::field_value, and of the keys only Enter, Escape and Tab.
  virtual bool cover_field(const std::optional<ui::FocusedField>& /*field*/) { return false; }

  // Given `changed`, the window may leave all else as it is.
  virtual gfx::Surface& begin_frame(std::optional<gfx::Rect> changed) = 0;
  virtual void end_frame() = 0;
};

}  // namespace isosweep::app
