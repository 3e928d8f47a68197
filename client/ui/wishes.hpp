#pragma once

namespace isosweep::ui {

// What the player has told their system.
struct Wishes {
  bool light = false;
  bool contrast = false;
  bool reduced_motion = false;
};

}  // namespace isosweep::ui
