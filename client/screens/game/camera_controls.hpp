#pragma once

#include <set>

#include "client/ui/input.hpp"
#include "client/view/viewpoint.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// Whom the camera follows.
struct Following {
  bool team = false;
  PlayerId player = nobody;

  [[nodiscard]] bool anyone() const { return team || player != nobody; }
  friend bool operator==(Following, Following) = default;
};

// Moves a viewpoint by wheel and keys, and after other players.
class CameraControls {
 public:
  explicit CameraControls(view::Viewpoint& viewpoint) : viewpoint_(viewpoint) {}

  // Keys zoom about `focus`. Returns whether the input was for the camera.
  bool handle(const ui::Input& input, view::ScreenPoint focus);
  void update(const world::Replica& replica, view::Seconds elapsed);

  // Asking for the same again stops it.
  void toggle_following(Following whom);
  void stop_following() { following_ = {}; }
  [[nodiscard]] Following following() const { return following_; }

 private:
  bool handle_key(ui::Key key, view::ScreenPoint focus);
  void pan_by_keys(view::Seconds elapsed);
  [[nodiscard]] std::vector<view::GridPoint> targets(const world::Replica& replica) const;

  view::Viewpoint& viewpoint_;
  Following following_;
  std::set<ui::Key> pan_keys_;
  double wheel_ = 0;  // a touchpad sends fractions of a notch
};

}  // namespace isosweep::screens
