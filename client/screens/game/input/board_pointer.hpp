#pragma once

#include "client/screens/context.hpp"
#include "client/screens/game/camera_controls.hpp"
#include "client/view/input/intent.hpp"
#include "client/view/input/touch_gestures.hpp"
#include "client/world/recent_changes.hpp"

namespace isosweep::screens {

// The mouse and fingers on a board: their drags move the camera, and their clicks become intents.
class BoardPointer {
 public:
  BoardPointer(Context& context, const world::Replica& replica, view::Viewpoint& viewpoint, CameraControls& camera)
      : context_(context), replica_(replica), viewpoint_(viewpoint), camera_(camera) {}

  view::Intent handle(const ui::Input& input, view::Stance stance);
  // A long press comes without an input of its own.
  view::Intent poll(view::Stance stance);
  // What a release would do.
  [[nodiscard]] view::Intent pending(view::Stance stance) const;
  [[nodiscard]] std::optional<TilePos> hovered() const;
  [[nodiscard]] view::Sight sight_of(TilePos tile, view::Stance stance) const;

  // Calls off whatever is held.
  void reset();
  // Also forgets where the pointer is.
  void leave();

  // After a jump of the camera, presses that were meant for the picture before it are dropped.
  void note_jump() { blind_until_ = context_.window.now() + world::reaction_time; }
  void note_zoom(std::optional<ui::Input> by) { zoomed_by_ = std::move(by); }
  bool is_blind(const ui::Input& press);

 private:
  // Where the press is, and what the player saw there. Without a sight there is no click.
  struct Aim {
    view::ScreenPoint point{};
    view::Lens lens{};
    std::optional<view::Sight> sight{};
  };

  view::Intent handle_mouse(const ui::Input& input, view::Stance stance);
  view::Intent press_button(view::MouseButton button, const ui::Input& input, view::Stance stance);
  view::Intent handle_touch(const ui::Input& input, view::Stance stance);
  void land_finger(const ui::Input& input, view::Stance stance);
  void move_camera(const view::TouchGestures::Motion& motion);
  Aim aim_at(const ui::Input& input, view::Stance stance);
  [[nodiscard]] view::Intent intent_for(std::optional<view::Click> click, view::Stance stance) const;

  Context& context_;
  const world::Replica& replica_;
  view::Viewpoint& viewpoint_;
  CameraControls& camera_;
  view::Gestures buttons_;
  view::TouchGestures fingers_;
  Aim aim_;
  std::optional<view::ScreenPoint> mouse_;
  std::optional<TilePos> touched_;  // it stays marked, as a finger cannot hover
  ui::InputTime touched_at_{};
  std::optional<Clock::time_point> held_since_;
  double pinched_zoom_ = 1;  // the viewpoint only has the nearest sharp one
  std::optional<ui::Input> zoomed_by_;
  Clock::time_point blind_until_;
};

}  // namespace isosweep::screens
