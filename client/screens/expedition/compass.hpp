#pragma once

#include <functional>

#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

// The way to the team's goal, its landings and shields, and how the sector under the pointer stands.
class Compass {
 public:
  Compass(const PanelHost& host, std::function<void()> open_island);

  void update();

 private:
  [[nodiscard]] view::ScreenPoint way_to_goal() const;
  void paint_needle(gfx::Surface& surface, ui::Rect area) const;

  Context& context_;
  const world::Replica& replica_;
  BoardPane& pane_;
  ui::Element& panel_;
};

}  // namespace isosweep::screens
