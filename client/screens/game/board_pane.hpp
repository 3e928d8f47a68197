#pragma once

#include "client/gfx/resident.hpp"
#include "client/screens/context.hpp"
#include "client/screens/game/camera_controls.hpp"
#include "client/view/intent.hpp"
#include "client/view/interest.hpp"
#include "client/view/renderer.hpp"

namespace isosweep::screens {

// The board's layer of a screen: it draws a replica, steers the camera, and turns pointer and keys into
// intents. The game and the replay share it.
class BoardPane {
 public:
  BoardPane(Context& context, world::Replica& replica);

  // Takes the colours of the style sheet in force.
  void load_theme();
  // Lays the board out around these elements. Until the next call they must stay in the tree.
  void arrange(view::ScreenRect stage, std::vector<const ui::Element*> panels);
  // The pane works out `readable` in the stance, and adds Ctrl to `marking`. It carries out a zoom itself.
  view::Intent handle(const ui::Input& input, view::Stance stance = {});
  void update(Clock::time_point now);
  void draw(gfx::Surface& surface);

  // Brings the tile into the window, close enough to read. A click that was aimed before such a jump is dropped.
  void show(TilePos tile);
  void shake(TilePos tile);
  void toggle_top_down();

  // The tile that a click or a key would act on.
  [[nodiscard]] std::optional<TilePos> hovered() const;
  // The hovered tile, or else the one in the middle.
  [[nodiscard]] TilePos attention() const;
  // What releasing the buttons would do.
  [[nodiscard]] view::Intent pending(view::Stance stance) const;
  [[nodiscard]] const view::Interest& interest() const { return interest_; }
  [[nodiscard]] view::BoardFrame frame() const;
  [[nodiscard]] view::Viewpoint& viewpoint() { return viewpoint_; }
  [[nodiscard]] CameraControls& camera() { return camera_; }
  [[nodiscard]] std::string describe() const;

 private:
  // Where the buttons went down, and what the player saw there. Without a sight there is no click.
  struct Aim {
    view::ScreenPoint point{};
    view::Lens lens{};
    std::optional<view::Sight> sight{};
  };

  view::Intent handle_pointer(const ui::Input& input, view::Stance stance);
  view::Intent handle_action(Action action, const ui::Input& input, view::Stance stance);
  void take_aim(const ui::Input& input, view::Stance stance);
  // Whether the press was meant for a picture that the camera has just left.
  bool is_blind(const ui::Input& press);
  [[nodiscard]] view::Sight sight_of(TilePos tile, view::Stance stance) const;
  view::Intent carry_out(const view::Intent& intent, const ui::Input& input);
  bool jump_to(TilePos tile);
  void step_key_cursor(view::GridPoint step);
  void meet_game();
  void note_panels();

  Context& context_;
  world::Replica& replica_;
  view::Viewpoint viewpoint_;
  CameraControls camera_{viewpoint_};
  view::Gestures gestures_;
  view::Palette palette_;
  gfx::Resident<view::Renderer> renderer_;
  view::Interest interest_;
  std::vector<const ui::Element*> panels_;
  std::optional<view::ScreenPoint> pointer_;
  Aim aim_;
  std::optional<ui::Input> zoomed_by_;
  Clock::time_point blind_until_;
  std::optional<TilePos> key_cursor_;  // while the keyboard was used last
  std::optional<GameId> game_;
  Clock::time_point updated_at_;
};

}  // namespace isosweep::screens
