#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/document.hpp"

namespace isosweep::app {

inline constexpr int min_window_side = 360;

struct WindowNews {
  std::vector<ui::Input> inputs{};  // with positions within the area
  std::string composition{};
  std::optional<ui::KeyboardLayout> keyboard{};
  bool damaged = false;
  bool closed = false;
};

// The window, with SFML kept inside.
class GameWindow {
 public:
  // Without a size, it picks one that suits the desktop. Throws desktop::DisplayError.
  explicit GameWindow(std::optional<ui::Size> size);
  ~GameWindow();
  GameWindow(const GameWindow&) = delete;
  GameWindow& operator=(const GameWindow&) = delete;

  // `typing` is the text field that has the focus.
  WindowNews poll(bool keep_landscape, std::optional<ui::Rect> typing);
  // The part of the window that is drawn in, as of the last poll.
  [[nodiscard]] ui::Rect area() const;
  [[nodiscard]] bool visible() const;

  void set_title(const std::string& title);
  void set_icon(const ui::CustomPaint& paint);

  // A cleared target of the area's size. Given `changed`, the window may leave all else as it is.
  sf::RenderTarget& begin_frame(ui::Color backdrop, std::optional<ui::Rect> changed);
  void end_frame();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

ui::Clipboard system_clipboard();

}  // namespace isosweep::app
