#pragma once

#include "client/ui/input.hpp"
#include "client/web/page.hpp"

namespace isosweep::web {

// Turns the events that page/input.js queues into the core's.
class InputReader {
 public:
  void read(const Js& event, ui::WindowNews& news);

 private:
  void read_key(const Js& event, ui::Input& input);
  void learn(ui::Key place, char32_t character, bool shifted);

  // A browser tells what a key types only when it is pressed, so this is a US keyboard until it shows otherwise.
  ui::KeyboardLayout layout_ = ui::us_layout();
  ui::Input last_press_;
};

}  // namespace isosweep::web
