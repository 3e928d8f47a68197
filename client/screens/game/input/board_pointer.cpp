#include "client/screens/game/input/board_pointer.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/view/camera/picking.hpp"

namespace isosweep::screens {
namespace {

view::MouseButton mouse_button(ui::Button button, bool swapped) {
  if (button == ui::Button::middle) return view::MouseButton::middle;
  return (button == ui::Button::left) != swapped ? view::MouseButton::left : view::MouseButton::right;
}

view::TouchGestures::Meanings touch_meanings(const std::optional<view::Sight>& sight) {
  using enum view::Click;
  // There is only one thing to do here, however slow the tap.
  if (!sight || is_open(sight->cell) || sight->stance.marking || !sight->stance.readable) return {open, open};
  if (sight->stance.tap_flags) return {flag, open};
  return {open, flag};
}

}  // namespace

view::Intent BoardPointer::handle(const ui::Input& input, view::Stance stance) {
  using enum ui::InputKind;
  const double rem = context_.window.document().rem();
  buttons_.set_slack(0.55 * rem);
  fingers_.set_slack(0.7 * rem);
  if (input.kind == focus_lost) reset();
  if (input.kind == pointer_leave) {
    buttons_.leave();
    mouse_.reset();
    zoomed_by_.reset();
  }
  if (ui::is_touch(input.kind)) return handle_touch(input, stance);
  if (input.kind != pointer_move && input.kind != pointer_down && input.kind != pointer_up) return {};
  return handle_mouse(input, stance);
}

// Timed from the first poll, because the window's clock stands still between frames.
view::Intent BoardPointer::poll(view::Stance stance) {
  if (!fingers_.pending()) return {};
  const Clock::time_point now = context_.window.now();
  if (!held_since_) held_since_ = now;
  return intent_for(fingers_.hold(std::chrono::floor<std::chrono::milliseconds>(now - *held_since_)), stance);
}

view::Intent BoardPointer::pending(view::Stance stance) const {
  return intent_for(fingers_.pending() ? fingers_.pending() : buttons_.pending(), stance);
}

std::optional<TilePos> BoardPointer::hovered() const {
  if (buttons_.pending() && aim_.sight) return aim_.sight->tile;
  if (!mouse_ || buttons_.dragging()) return touched_;
  return view::pick(viewpoint_.lens(), replica_, *mouse_);
}

view::Sight BoardPointer::sight_of(TilePos tile, view::Stance stance) const {
  stance.readable = viewpoint_.playable();
  stance.number_flags = context_.preferences.get().number_flags;
  return view::sight_of(replica_, tile, stance, context_.window.now());
}

void BoardPointer::reset() {
  buttons_.reset();
  fingers_.reset();
  touched_.reset();
}

void BoardPointer::leave() {
  reset();
  mouse_.reset();
}

bool BoardPointer::is_blind(const ui::Input& press) {
  // The rest of a double or triple click, by the input's own times: the frame after a zoom can be a slow one.
  constexpr ui::InputTime double_click_time{500};
  const double reach = ui::is_touch(press.kind) ? 3.0 * context_.window.document().rem() : 2 * buttons_.slack();
  const bool repeats_zoom = zoomed_by_ && press.time - zoomed_by_->time < double_click_time &&
                            (pointer_of(press) - pointer_of(*zoomed_by_)).length() <= reach;
  if (repeats_zoom) zoomed_by_->time = press.time;
  return repeats_zoom || context_.window.now() < blind_until_;
}

view::Intent BoardPointer::handle_mouse(const ui::Input& input, view::Stance stance) {
  const view::ScreenPoint at = pointer_of(input);
  touched_.reset();
  mouse_ = viewpoint_.window().contains(at) ? std::optional(at) : std::nullopt;
  const bool on_tile = aim_.sight && view::is_on_tile(aim_.lens, aim_.sight->tile, at);
  if (const auto drag = buttons_.move(at, on_tile)) {
    camera_.stop_following();
    viewpoint_.pan(*drag);
  }
  // What the player saw of a tile holds for as long as the press stays on it.
  if (buttons_.sliding() && !on_tile) aim_ = aim_at(input, stance);
  const view::MouseButton button = mouse_button(input.button, context_.preferences.get().swap_buttons);
  if (input.kind == ui::InputKind::pointer_down) return press_button(button, input, stance);
  return input.kind == ui::InputKind::pointer_up ? intent_for(buttons_.release(button), stance) : view::Intent{};
}

view::Intent BoardPointer::press_button(view::MouseButton button, const ui::Input& input, view::Stance stance) {
  const bool joins = buttons_.joins(button);
  // A second button that joins a click which is still open, or a press on a number, means the same tile. After a flag,
  // it means the number that the pointer has slid to.
  const bool same_tile = joins && aim_.sight && (pointer_of(input) - aim_.point).length() <= buttons_.slack() &&
                         (buttons_.pending() || is_number(aim_.sight->cell));
  if (!same_tile) {
    aim_ = aim_at(input, stance);
  } else if (!buttons_.pending()) {
    aim_.sight = sight_of(aim_.sight->tile, stance);
  }
  view::Ground ground = view::Ground::scenery;
  if (stance.can_move && !stance.marking && viewpoint_.playable())
    ground = viewpoint_.shows_whole_board() ? view::Ground::whole_board : view::Ground::part;
  // A drag that began beside the board was never meant for a tile.
  if (!joins && !aim_.sight && button == view::MouseButton::left && ground == view::Ground::whole_board) {
    buttons_.reset();
    return {};
  }
  return intent_for(buttons_.press(button, pointer_of(input), ground), stance);
}

view::Intent BoardPointer::handle_touch(const ui::Input& input, view::Stance stance) {
  if (input.kind == ui::InputKind::touch_down) {
    land_finger(input, stance);
    return {};
  }
  if (input.kind == ui::InputKind::touch_cancel) {
    fingers_.cancel(input.finger);
    return {};
  }
  if (const auto motion = fingers_.move(input.finger, pointer_of(input))) move_camera(*motion);
  if (input.kind != ui::InputKind::touch_up) return {};
  // On a slow device the finger may have come and gone between two polls.
  const std::optional<view::Click> held = fingers_.hold(input.time - touched_at_);
  const std::optional<view::Click> lifted = fingers_.up(input.finger);
  return intent_for(held ? held : lifted, stance);
}

void BoardPointer::land_finger(const ui::Input& input, view::Stance stance) {
  buttons_.reset();
  mouse_.reset();
  touched_.reset();
  pinched_zoom_ = viewpoint_.zoom();
  Aim aim = aim_at(input, stance);
  if (!fingers_.down(input.finger, aim.point, touch_meanings(aim.sight))) return;
  aim_ = std::move(aim);
  if (aim_.sight) touched_ = aim_.sight->tile;
  touched_at_ = input.time;
  held_since_.reset();
}

void BoardPointer::move_camera(const view::TouchGestures::Motion& motion) {
  touched_.reset();
  camera_.stop_following();
  viewpoint_.pan(motion.by);
  if (motion.scale == 1) return;
  pinched_zoom_ = std::clamp(pinched_zoom_ * motion.scale, viewpoint_.farthest_zoom(), view::max_zoom);
  viewpoint_.zoom_towards(pinched_zoom_, motion.about);
}

BoardPointer::Aim BoardPointer::aim_at(const ui::Input& input, view::Stance stance) {
  Aim aim{pointer_of(input), viewpoint_.lens()};
  const auto tile = viewpoint_.window().contains(aim.point) ? view::pick(aim.lens, replica_, aim.point) : std::nullopt;
  if (tile && !is_blind(input)) aim.sight = sight_of(*tile, stance);
  return aim;
}

view::Intent BoardPointer::intent_for(std::optional<view::Click> click, view::Stance stance) const {
  if (!click || !aim_.sight) return {};
  return view::intent_of(*click, *aim_.sight, sight_of(aim_.sight->tile, stance));
}

}  // namespace isosweep::screens
