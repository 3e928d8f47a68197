#pragma once

#include "client/gfx/resident.hpp"
#include "client/screens/context.hpp"
#include "client/screens/game/camera/place_finder.hpp"
#include "client/screens/game/input/board_pointer.hpp"
#include "client/screens/speech/narrator.hpp"
#include "client/view/camera/interest.hpp"
#include "client/view/input/key_steps.hpp"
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
  // The intent of a long press that has just become one.
  view::Intent poll(view::Stance stance) { return pointer_.poll(stance); }
  void update(Clock::time_point now);
  void draw(gfx::Surface& surface);

  // Brings the tile into the window, close enough to read. A click that was aimed before such a jump is dropped.
  void show(TilePos tile, const ui::Element* clear_of = nullptr);
  // As show, but close enough to follow an argument.
  void close_in(TilePos tile, const ui::Element* clear_of = nullptr);
  // Flies there, unless the whole board shows, and marks the tile.
  void point_out(TilePos tile);
  // Flies to the nearest unfinished place, and when asked again, to the next.
  void show_unfinished();
  void shake(TilePos tile);
  void toggle_top_down();
  void set_notes(view::Notes notes);
  // Until the next game, leaves out the scenery that grows over finished numbers.
  void set_bare(bool bare) { bare_ = bare; }
  [[nodiscard]] bool bare() const { return bare_; }

  // The tile that a click or a key would act on.
  [[nodiscard]] std::optional<TilePos> hovered() const;
  // The hovered tile, or else the one in the middle.
  [[nodiscard]] TilePos attention() const;
  // Whether the player points at a tile under the element, or close to it.
  [[nodiscard]] bool is_in_the_way(const ui::Element& element) const;
  // What releasing the buttons would do.
  [[nodiscard]] view::Intent pending(view::Stance stance) const { return pointer_.pending(stance); }
  [[nodiscard]] const view::Interest& interest() const { return interest_; }
  [[nodiscard]] view::BoardFrame frame() const;
  [[nodiscard]] view::Viewpoint& viewpoint() { return viewpoint_; }
  [[nodiscard]] CameraControls& camera() { return camera_; }
  [[nodiscard]] std::string describe() const;

 private:
  enum class Arrival : std::uint8_t { at_sea, looking_round, done };

  view::Intent handle_action(Action action, const ui::Input& input, view::Stance stance);
  view::Intent carry_out(const view::Intent& intent, const ui::Input& input);
  [[nodiscard]] bool in_sight(TilePos tile) const;
  void jump_to(TilePos tile, const ui::Element* clear_of = nullptr);
  void step_key_cursor(view::Arrow arrow, int steps);
  void suit_device();
  void meet_game();
  void go_ashore();
  void note_panels();
  void restore_view();

  Context& context_;
  world::Replica& replica_;
  view::Viewpoint viewpoint_;
  CameraControls camera_{viewpoint_};
  BoardPointer pointer_{context_, replica_, viewpoint_, camera_};
  PlaceFinder places_{replica_};
  Narrator narrator_{context_, replica_};
  std::shared_ptr<std::function<SpokenGrid()>> grid_ =
      std::make_shared<std::function<SpokenGrid()>>([this] { return narrator_.grid(key_cursor_); });
  view::Palette palette_;
  gfx::Resident<view::Renderer> renderer_;
  view::Interest interest_;
  std::vector<const ui::Element*> panels_;
  std::optional<TilePos> key_cursor_;  // while the keyboard was used last
  std::optional<GameId> game_;
  view::Notes notes_;
  bool bare_ = false;
  bool arranged_ = false;
  Arrival arrival_ = Arrival::at_sea;
  std::pair<BoardSize, float> turned_for_;  // a board, and the window's width
  Clock::time_point updated_at_;
};

}  // namespace isosweep::screens
