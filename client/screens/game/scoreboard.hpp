#pragma once

#include "client/screens/context.hpp"
#include "client/screens/game/camera_controls.hpp"

namespace isosweep::screens {

// Those present, leaders first, and then those who have left. The player is among them whatever their place.
std::vector<proto::Score> leading_scores(const world::Replica& replica, std::size_t rows);

// A dot in the player's colour, their name, and icons for the host, bots, spectators and the frozen.
void append_player(ui::Element& row, const world::Replica& replica, PlayerId player, const std::string& name);

// The live scores. It has a fixed number of rows, however many play; a click on one follows that player.
// Rows are too low for a finger, so a touch anywhere opens the list.
class Scoreboard {
 public:
  Scoreboard(const Context& context, ui::Element& parent, const world::Replica& replica, CameraControls& camera,
             std::function<void()> open_list, std::function<void()> choose_color = {});

  void update();
  [[nodiscard]] const ui::Element& element() const { return panel_; }

 private:
  void click(PlayerId player);
  void fill(ui::Element& row, const proto::Score& score) const;

  const Context& context_;
  const world::Replica& replica_;
  CameraControls& camera_;
  std::function<void()> open_list_;
  std::function<void()> choose_color_;
  ui::Element& panel_;
  std::vector<ui::Element*> rows_;
  std::vector<proto::Score> shown_;
  world::Revision revision_ = 0;
  Following following_;
};

}  // namespace isosweep::screens
