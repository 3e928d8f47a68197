#include "client/view/camera/camera.hpp"

namespace isosweep::view {

ScreenPoint Camera::to_screen(WorldPoint point) const {
  return anchor_ + ScreenPoint{point.x - position_.x, point.y - position_.y} * zoom_;
}

WorldPoint Camera::to_world(ScreenPoint point) const {
  return position_ + WorldPoint{point.x - anchor_.x, point.y - anchor_.y} * (1 / zoom_);
}

void Camera::reset(WorldPoint position, double zoom) {
  position_ = position;
  zoom_ = zoom;
  target_.reset();
}

void Camera::move(ScreenPoint by) { position_ = to_world(anchor_ - by); }

void Camera::zoom_about(ScreenPoint point, double zoom) {
  const WorldPoint held = to_world(point);
  zoom_ = zoom;
  move(point - to_screen(held));
}

void Camera::follow(WorldPoint target, double share) {
  target_ = target;
  share_ = share;
}

void Camera::shake(double power) { shake_power_ = std::max(shake_power_, power); }

// Two unrelated frequencies look random, and are the same at any frame rate.
ScreenPoint Camera::shake_offset() const {
  return ScreenPoint{std::cos(shake_time_ * 71), std::sin(shake_time_ * 53)} * shake_power_;
}

bool Camera::advance(Seconds elapsed) {
  constexpr double unseen = 0.25;  // pixels
  constexpr double shake_time_constant = 0.12;
  const bool following = target_ && *target_ != position_;
  const bool shaking = shake_power_ > 0;
  if (following) {
    const WorldPoint left = (position_ - *target_) * std::pow(1 - share_, elapsed.count() * 60);
    position_ = left.length() * zoom_ < unseen ? *target_ : *target_ + left;
  }
  if (shaking) {
    shake_time_ += elapsed.count();
    shake_power_ *= std::exp(-elapsed.count() / shake_time_constant);
    if (shake_power_ < unseen) shake_power_ = shake_time_ = 0;
  }
  return following || shaking;
}

}  // namespace isosweep::view
