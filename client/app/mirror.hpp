#pragma once

#include <optional>
#include <string>

#include "client/screens/context.hpp"

namespace isosweep::app {

// What the page copies into its own elements for screen readers, as the type Reflection in web/page/mirror.js.
class Mirror {
 public:
  // The player has done something, so the next change is passed on at once.
  void note_input() { due_ = {}; }
  void note_frame() { stale_ = true; }

  // Nothing unless there is news. Changes that come by themselves wait up to a quarter of a second.
  std::optional<std::string> take(screens::Context& context, screens::Clock::time_point now);

 private:
  screens::Clock::time_point due_;
  std::string last_;
  bool stale_ = false;
};

}  // namespace isosweep::app
