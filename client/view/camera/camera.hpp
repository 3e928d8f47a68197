#pragma once

#include <chrono>
#include <optional>

#include "client/view/camera/space.hpp"

namespace isosweep::view {

using Seconds = std::chrono::duration<double>;

// screen = (point - position) * zoom + anchor
class Camera {
 public:
  [[nodiscard]] WorldPoint position() const { return position_; }
  [[nodiscard]] double zoom() const { return zoom_; }
  [[nodiscard]] ScreenPoint anchor() const { return anchor_; }
  [[nodiscard]] ScreenPoint to_screen(WorldPoint point) const;
  [[nodiscard]] WorldPoint to_world(ScreenPoint point) const;

  // Also stops following.
  void reset(WorldPoint position, double zoom);
  void set_position(WorldPoint position) { position_ = position; }
  void set_anchor(ScreenPoint anchor) { anchor_ = anchor; }
  // Moves the picture, as a drag does.
  void move(ScreenPoint by);
  // What is under the point stays there.
  void zoom_about(ScreenPoint point, double zoom);

  // Heads for the target, closing `share` of the distance every 60th of a second.
  void follow(WorldPoint target, double share = 0.1);
  void stop() { target_.reset(); }
  // In pixels. The strongest one pending wins.
  void shake(double power);
  // For the picture alone: it moves neither the position nor what a point picks.
  [[nodiscard]] ScreenPoint shake_offset() const;

  // Returns whether the picture changed.
  bool advance(Seconds elapsed);

 private:
  WorldPoint position_;
  double zoom_ = 1;
  ScreenPoint anchor_;
  std::optional<WorldPoint> target_;
  double share_ = 0;
  double shake_power_ = 0;
  double shake_time_ = 0;
};

}  // namespace isosweep::view
