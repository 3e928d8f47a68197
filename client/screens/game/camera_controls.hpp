#pragma once

#include <map>

#include "client/screens/keymap.hpp"
#include "client/view/camera/viewpoint.hpp"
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
  bool handle(const ui::Input& input, std::optional<Action> action, view::ScreenPoint focus);
  void update(const world::Replica& replica, view::Seconds elapsed);

  // Asking for the same again stops it.
  void toggle_following(Following whom);
  void stop_following();
  [[nodiscard]] Following following() const { return following_; }

 private:
  bool handle_action(Action action, const ui::Input& input, view::ScreenPoint focus);
  void pan_by_keys(view::Seconds elapsed);
  [[nodiscard]] std::vector<view::GridPoint> targets(const world::Replica& replica) const;

  view::Viewpoint& viewpoint_;
  Following following_;
  std::map<ui::Key, Action> pan_keys_;  // those that are down
  double closest_ = 1;                  // the zoom that the player chose; following may have to go farther out
  double wheel_ = 0;                    // a touchpad sends fractions of a notch
};

}  // namespace isosweep::screens
