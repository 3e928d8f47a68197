#pragma once

#include "client/screens/game/board_pane.hpp"
#include "client/view/layers/minimap.hpp"

namespace isosweep::screens {

// The minimap, and the buttons that change the view.
class MapPanel {
 public:
  MapPanel(ui::Element& parent, BoardPane& pane);

  void update();
  [[nodiscard]] const ui::Element& element() const { return panel_; }

 private:
  void look_at(const ui::Input& input);

  BoardPane& pane_;
  gfx::Resident<view::Minimap> minimap_;
  ui::Element& panel_;
  ui::Element& map_;
  ui::Element* top_down_;
  ui::Element* follow_team_;
};

}  // namespace isosweep::screens
