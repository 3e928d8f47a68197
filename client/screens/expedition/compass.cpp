#include "client/screens/expedition/compass.hpp"

#include <array>
#include <string>
#include <utility>

#include "client/screens/expedition/island_words.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/view/layers/sites.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::screens {

Compass::Compass(const PanelHost& host, std::function<void()> open_island)
    : context_(host.context), replica_(host.session.replica()), pane_(host.pane), panel_(host.lead) {
  auto& button = panel_.append("button", {.id = "open-island", .classes = {"tool"}});
  button.on(ui::Event::click, std::move(open_island));
  button.append("icon", {.id = "no-goal", .classes = {"map"}});
  button.append("div", {.id = "needle"}).set_paint([this](gfx::Surface& surface, ui::Rect area) {
    paint_needle(surface, area);
  });
  auto& words = button.append("div", {.classes = {"words"}});
  words.append("span", {.id = "goal"});
  words.append("span", {.id = "here"});
  for (const auto& [id, icon] : {std::pair("landings", "anchor"), std::pair("shields", "shield")})
    button.append("div", {.id = id, .classes = {"stock"}, .icon = icon}).append("span");
}

void Compass::update() {
  const world::Island& island = replica_.island();
  panel_.set_hidden(replica_.game().phase != Phase::playing);
  if (panel_.hidden()) return;
  panel_.get("#no-goal").set_hidden(island.goal.has_value());
  panel_.get("#needle").set_hidden(!island.goal);
  panel_.get("#goal").set_text(island.goal ? goal_text(context_.texts, replica_, pane_.viewpoint().centre())
                                           : context_.tr(island.sites.empty() ? "island.pins" : "island.choose_goal"));
  panel_.get("#here").set_text(place_text(context_.texts, replica_, pane_.attention()));
  for (const auto& [id, count] :
       {std::pair("#landings", replica_.game().landings_left), std::pair("#shields", replica_.game().shields)}) {
    ui::Element& stock = panel_.get(id);
    stock.set_hidden(count == 0);
    stock.get("span").set_text(std::to_string(count));
  }
}

view::ScreenPoint Compass::way_to_goal() const {
  const view::Viewpoint& viewpoint = pane_.viewpoint();
  const TileRect goal = world::tiles_of_sector(viewpoint.board(), replica_.island().goal.value_or(TilePos{}));
  const view::ScreenPoint away = viewpoint.lens().to_screen(view::centre_of(goal)) - viewpoint.stage().centre();
  return away.length() < 1 ? view::ScreenPoint{0, 1} : away * (1 / away.length());
}

void Compass::paint_needle(gfx::Surface& surface, ui::Rect area) const {
  const view::ScreenPoint middle = to_view(area).centre();
  const double radius = area.width / 2;
  const view::ScreenPoint ahead = way_to_goal() * (0.8 * radius);
  const view::ScreenPoint aside = view::ScreenPoint{ahead.y, -ahead.x} * 0.55;
  view::Shapes shapes;
  shapes.fill(view::ellipse(middle, radius, radius), view::ink_color());
  shapes.fill(std::array{middle + ahead, middle - ahead * 0.6 + aside, middle - ahead * 0.6 - aside},
              view::site_color());
  shapes.draw(surface);
}

}  // namespace isosweep::screens
