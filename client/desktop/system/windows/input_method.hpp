#pragma once

#include <windows.h>

#include <optional>
#include <string>

#include "client/ui/geometry.hpp"

namespace isosweep::desktop {

// The system's input method, which composes Korean and other scripts. The game shows the unfinished text itself.
class InputMethod {
 public:
  explicit InputMethod(HWND window);

  // Where text is being typed, if anywhere. Without a spot, keys bypass the input method.
  void set_spot(std::optional<ui::Point> spot);
  // For WM_IME_COMPOSITION. Returns the text that was committed.
  std::string compose(LPARAM changes);
  void end_composition() { composition_.clear(); }
  [[nodiscard]] const std::string& composition() const { return composition_; }

 private:
  HWND window_;
  std::optional<ui::Point> spot_;
  std::string composition_;
};

}  // namespace isosweep::desktop
