#include "client/web/address_bar.hpp"

#include "client/web/page.hpp"

namespace isosweep::web {
namespace {

screens::SavedView read_saved_view(const Js& view) {
  return {static_cast<GameId>(view["game"].as<double>()),
          {view["turns"].as<int>(), {view["x"].as<double>(), view["y"].as<double>()}, view["zoom"].as<double>()}};
}

Js saved_view_object(const screens::SavedView& view) {
  Js object = Js::object();
  object.set("game", static_cast<double>(view.game));
  object.set("turns", view.vantage.quarter_turns);
  object.set("x", view.vantage.centre.x);
  object.set("y", view.vantage.centre.y);
  object.set("zoom", view.vantage.zoom);
  return object;
}

}  // namespace

std::optional<screens::Route> take_route() {
  const Js asked = page("addressBar").call<Js>("take");
  if (asked.isNull()) return std::nullopt;
  screens::Route route{asked["screen"].as<std::string>(), asked["room"].as<std::string>(),
                       asked["spectator"].as<bool>(), asked["operator"].as<bool>()};
  if (!asked["view"].isNull()) route.view = read_saved_view(asked["view"]);
  return route;
}

void show_route(const screens::Route& route, int layers) {
  Js object = Js::object();
  object.set("screen", route.screen);
  object.set("room", route.room);
  object.set("spectator", route.spectator);
  object.set("operator", route.is_operator);
  object.set("view", route.view ? saved_view_object(*route.view) : Js::null());
  page("addressBar").call<void>("show", object, layers);
}

}  // namespace isosweep::web
