#include "client/screens/game/map_panel.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {

MapPanel::MapPanel(ui::Element& parent, BoardPane& pane)
    : pane_(pane),
      panel_(parent.append("div", {.id = "map-panel", .classes = {"plate"}})),
      map_(panel_.append("div", {.id = "minimap"})) {
  map_.set_paint([this](gfx::Surface& surface, ui::Rect area) {
    minimap_.on(surface).draw(surface, pane_.frame(), to_view(area));
  });
  for (const ui::Event event : {ui::Event::pointer_down, ui::Event::pointer_move}) {
    map_.on(event, [this](ui::EventInfo& info) { look_at(info.input); });
  }

  auto& buttons = panel_.append("div", {.classes = {"tools"}});
  const auto add = [&](const char* id, const char* icon, std::function<void()> action) {
    return &append_button(buttons, {.id = id, .classes = {"tool"}, .icon = icon}, std::move(action));
  };
  add("turn", "rotate", [this] { pane_.viewpoint().turn(1); });
  top_down_ = add("top-down", "grid", [this] { pane_.toggle_top_down(); });
  follow_team_ = add("follow-team", "users", [this] { pane_.camera().toggle_following({.team = true}); });
  add("unfinished", "target", [this] { pane_.show_unfinished(); });
  add("fit", "fit", [this] {
    pane_.camera().stop_following();
    pane_.viewpoint().fit();
  });
}

void MapPanel::update() {
  top_down_->set_checked(pane_.viewpoint().projection().top_down);
  follow_team_->set_checked(pane_.camera().following().team);
}

void MapPanel::look_at(const ui::Input& input) {
  if (!map_.is(ui::State::active)) return;
  const view::Lens map = view::Minimap::lens_for(pane_.viewpoint(), to_view(map_.placement().content));
  pane_.camera().stop_following();
  pane_.viewpoint().look_at(map.to_grid(pointer_of(input)));
}

}  // namespace isosweep::screens
