#pragma once

#include <optional>
#include <string>

#include "client/screens/shell.hpp"

namespace isosweep::app {

// Says in JSON what the window shows, so that tests and other tools can find things in it. It is one-way:
// input still has to come through the window system. Masked text is left out.
class Description {
 public:
  void note(const ui::Input& input);
  void note_frame();
  // A new text, if anything was noted and the window is up to date. `area` is the document's place in the window.
  std::optional<std::string> take(screens::Shell& shell, ui::Rect area);

 private:
  ui::Point pointer_;
  int frames_ = 0;
  int button_events_ = 0;
  int keys_ = 0;
  int characters_ = 0;
  bool stale_ = false;
  bool drawn_ = false;
};

}  // namespace isosweep::app
