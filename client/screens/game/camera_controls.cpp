#include "client/screens/game/camera_controls.hpp"

#include "client/screens/game/bridge.hpp"

namespace isosweep::screens {

bool CameraControls::handle(const ui::Input& input, view::ScreenPoint focus) {
  if (input.kind == ui::InputKind::key_up) pan_keys_.erase(input.key);
  if (input.kind == ui::InputKind::focus_lost) pan_keys_.clear();
  if (input.kind == ui::InputKind::key_down) return !input.control && !input.alt && handle_key(input.key, focus);
  if (input.kind != ui::InputKind::wheel) return false;
  wheel_ += input.wheel;
  const int steps = static_cast<int>(wheel_);
  wheel_ -= steps;
  if (steps != 0) viewpoint_.zoom_by(steps, following_.anyone() ? viewpoint_.stage().centre() : pointer_of(input));
  return true;
}

void CameraControls::update(const world::Replica& replica, view::Seconds elapsed) {
  if (following_.player != nobody && !replica.player(following_.player)) stop_following();
  pan_by_keys(elapsed);
  viewpoint_.follow(targets(replica), replica.animation() == world::Animation::on);
  viewpoint_.advance(elapsed);
}

void CameraControls::toggle_following(Following whom) {
  following_ = following_ == whom ? Following{} : whom;
  if (following_.player != nobody) viewpoint_.zoom_to_play(viewpoint_.centre());
}

bool CameraControls::handle_key(ui::Key key, view::ScreenPoint focus) {
  using enum ui::Key;
  if (key == w || key == a || key == s || key == d) {
    pan_keys_.insert(key);
    // A tap may be over before the next update.
    pan_by_keys(view::Seconds(1.0 / 60));
  } else if (key == plus || key == minus) {
    viewpoint_.zoom_by(key == plus ? 1 : -1, focus);
  } else if (key == q || key == e) {
    viewpoint_.turn(key == e ? 1 : -1);
  } else if (key == digit0 || key == home) {
    stop_following();
    viewpoint_.fit();
  } else if (key == g) {
    toggle_following({.team = true});
  } else {
    return false;
  }
  return true;
}

void CameraControls::pan_by_keys(view::Seconds elapsed) {
  const auto held = [&](ui::Key key) { return pan_keys_.contains(key) ? 1.0 : 0.0; };
  const view::ScreenPoint direction{held(ui::Key::a) - held(ui::Key::d), held(ui::Key::w) - held(ui::Key::s)};
  if (direction == view::ScreenPoint{}) return;
  stop_following();
  viewpoint_.pan(direction * (viewpoint_.window().height * elapsed.count()));
}

std::vector<view::GridPoint> CameraControls::targets(const world::Replica& replica) const {
  std::vector<view::GridPoint> points;
  if (!following_.anyone()) return points;
  replica.entities().each<world::Cursor, proto::PlayerInfo>(
      [&](ecs::Entity, const world::Cursor& cursor, const proto::PlayerInfo& player) {
        const bool in_team = following_.team && player.id != replica.me() && !player.spectator;
        if (in_team || player.id == following_.player) points.push_back(view::centre_of(cursor.tile));
      });
  return points;
}

}  // namespace isosweep::screens
