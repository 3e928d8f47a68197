#pragma once

#include <filesystem>

#include "client/screens/shell.hpp"

namespace isosweep::app {

// Keeps a JSON file that says what the window shows, so that tests and other tools can find things in it. The file
// is only ever written: input still has to come through the window system. Masked text is left out.
class Description {
 public:
  // Does nothing if the path is empty.
  explicit Description(std::filesystem::path file) : file_(std::move(file)) {}

  void note(const ui::Input& input);
  void note_frame();
  // Replaces the file if anything was noted and the window is up to date. `area` is the document's place in the window.
  void write(screens::Shell& shell, ui::Rect area);

 private:
  std::filesystem::path file_;
  ui::Point pointer_;
  int frames_ = 0;
  int button_events_ = 0;
  int keys_ = 0;
  int characters_ = 0;
  bool stale_ = false;
  bool drawn_ = false;
};

}  // namespace isosweep::app
