#pragma once

#include "client/screens/context.hpp"
#include "client/screens/game/camera_controls.hpp"
#include "client/view/gestures.hpp"
#include "client/view/interest.hpp"
#include "client/view/renderer.hpp"

namespace isosweep::screens {

struct TileClick {
  view::Click click = view::Click::open;
  TilePos tile;
};

// The board's layer of a screen: it draws a replica, steers the camera, and turns pointer and keys into clicks on
// tiles. The game and the replay share it.
class BoardPane {
 public:
  BoardPane(Context& context, world::Replica& replica);

  // Lays the board out around these elements. Until the next call they must stay in the tree.
  void arrange(view::ScreenRect stage, std::vector<const ui::Element*> panels);
  std::optional<TileClick> handle(const ui::Input& input);
  void update(Clock::time_point now);
  void draw(sf::RenderTarget& target);

  // Brings the tile into the window, close enough to read.
  void show(TilePos tile);
  void shake(TilePos tile);
  void toggle_top_down();

  // The tile that a click or a key would act on.
  [[nodiscard]] std::optional<TilePos> hovered() const;
  // The hovered tile, or else the one in the middle.
  [[nodiscard]] TilePos attention() const;
  // What releasing the buttons would do.
  [[nodiscard]] std::optional<TileClick> pending() const;
  [[nodiscard]] const view::Interest& interest() const { return interest_; }
  [[nodiscard]] view::Scene scene() const;
  [[nodiscard]] view::Viewpoint& viewpoint() { return viewpoint_; }
  [[nodiscard]] CameraControls& camera() { return camera_; }
  [[nodiscard]] std::string describe() const;

 private:
  std::optional<TileClick> handle_pointer(const ui::Input& input);
  std::optional<TileClick> handle_key(const ui::Input& input);
  std::optional<TileClick> click(view::Click kind, std::optional<TilePos> tile);
  void step_key_cursor(view::GridPoint step);
  void meet_game();
  void note_panels();

  Context& context_;
  world::Replica& replica_;
  view::Viewpoint viewpoint_;
  CameraControls camera_{viewpoint_};
  view::Gestures gestures_;
  std::optional<view::Renderer> renderer_;  // made at the first frame, because textures need a display
  view::Interest interest_;
  std::vector<const ui::Element*> panels_;
  std::optional<view::ScreenPoint> pointer_;
  std::optional<TilePos> key_cursor_;  // while the keyboard was used last
  std::optional<GameId> game_;
  Clock::time_point updated_at_;
};

}  // namespace isosweep::screens
