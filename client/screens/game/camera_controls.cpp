#include "client/screens/game/camera_controls.hpp"

#include "client/screens/game/bridge.hpp"

namespace isosweep::screens {
namespace {

// The same at a key's press and at its release, even if the layout changed in between.
ui::Key identity_of(const ui::Input& input) { return input.place != ui::Key::unknown ? input.place : input.key; }

}  // namespace

bool CameraControls::handle(const ui::Input& input, std::optional<Action> action, view::ScreenPoint focus) {
  if (input.kind == ui::InputKind::key_up) pan_keys_.erase(identity_of(input));
  if (input.kind == ui::InputKind::focus_lost) pan_keys_.clear();
  if (action) return handle_action(*action, input, focus);
  if (input.kind != ui::InputKind::wheel) return false;
  wheel_ += input.wheel;
  const int steps = static_cast<int>(wheel_);
  wheel_ -= steps;
  if (steps != 0) viewpoint_.zoom_by(steps, following_.anyone() ? viewpoint_.stage().centre() : pointer_of(input));
  closest_ = viewpoint_.zoom();
  return true;
}

void CameraControls::update(const world::Replica& replica, view::Seconds elapsed) {
  if (following_.player != nobody && !replica.player(following_.player)) stop_following();
  pan_by_keys(elapsed);
  viewpoint_.follow(targets(replica), closest_, replica.animation() == world::Animation::on);
  viewpoint_.advance(elapsed);
}

void CameraControls::toggle_following(Following whom) {
  if (following_ == whom) return stop_following();
  following_ = whom;
  viewpoint_.zoom_to_play(viewpoint_.centre());
  closest_ = viewpoint_.zoom();
}

void CameraControls::stop_following() {
  following_ = {};
  viewpoint_.stop();
}

bool CameraControls::handle_action(Action action, const ui::Input& input, view::ScreenPoint focus) {
  using enum Action;
  if (action == pan_up || action == pan_left || action == pan_down || action == pan_right) {
    pan_keys_[identity_of(input)] = action;
    // A tap may be over before the next update.
    pan_by_keys(view::Seconds(1.0 / 60));
  } else if (action == zoom_in || action == zoom_out) {
    viewpoint_.zoom_by(action == zoom_in ? 1 : -1, focus);
    closest_ = viewpoint_.zoom();
  } else if (action == turn_left || action == turn_right) {
    viewpoint_.turn(action == turn_right ? 1 : -1);
  } else if (action == fit) {
    stop_following();
    viewpoint_.fit();
  } else if (action == follow_team) {
    toggle_following({.team = true});
  } else {
    return false;
  }
  return true;
}

void CameraControls::pan_by_keys(view::Seconds elapsed) {
  const auto held = [&](Action way) {
    return std::any_of(pan_keys_.begin(), pan_keys_.end(), [way](const auto& key) { return key.second == way; }) ? 1.0
                                                                                                                 : 0.0;
  };
  const view::ScreenPoint direction{held(Action::pan_left) - held(Action::pan_right),
                                    held(Action::pan_up) - held(Action::pan_down)};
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
