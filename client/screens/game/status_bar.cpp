#include "client/screens/game/status_bar.hpp"

#include "client/screens/game/phrases.hpp"
#include "client/world/unfinished.hpp"

namespace isosweep::screens {

StatusBar::StatusBar(const Context& context, ui::Element& parent)
    : bar_(parent.append("div", {.id = "status", .classes = {"plate"}})),
      mines_(add_figure(context, "mines", "flag")),
      lives_(add_figure(context, "lives", "heart")),
      time_(add_figure(context, "time", "clock")),
      cleared_(add_figure(context, "cleared", "check")),
      left_(add_figure(context, "left", "tile")) {}

void StatusBar::show(const proto::GameInfo& game, std::chrono::milliseconds elapsed) {
  const int safe_tiles = std::max(game.size().tiles() - game.rules.mines, 1);
  const int mines = game.rules.mines - game.flags - game.mines_hit;
  mines_.set_text(bar_.document().compact() ? compact_count(mines) : settings::Argument::with_separators(mines));
  lives_.set_text(game.rules.lives == 0 ? "∞" : compact_count(std::max(game.rules.lives - game.mines_hit, 0)));
  time_.set_text(clock_text(elapsed));
  cleared_.set_text(percent_text(static_cast<double>(game.revealed) / safe_tiles));
  left_.set_text(compact_count(world::tiles_left(game)));
}

ui::Element& StatusBar::add_figure(const Context& context, const std::string& name, const std::string& icon) {
  auto& texts = bar_.append("div", {.classes = {"figure", name}, .icon = icon}).append("div");
  texts.append("span", {.classes = {"caption"}, .text = context.tr("game.status." + name)});
  return texts.append("span", {.id = name, .classes = {"value"}});
}

}  // namespace isosweep::screens
