#include "client/screens/game/status_bar.hpp"

#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/world/unfinished.hpp"

namespace isosweep::screens {

StatusBar::StatusBar(const Context& context, ui::Element& parent)
    : context_(context),
      bar_(parent.append("div", {.id = "status", .classes = {"plate"}})),
      sectors_(add_figure("sectors", "tree")),
      sectors_total_(sectors_.parent()->append("span", {.id = "sectors-total"})),
      rank_(add_figure("rank", "finish")),
      mines_(add_figure("mines", "flag")),
      lives_(add_figure("lives", "heart")),
      time_(add_figure("time", "clock")),
      cleared_(add_figure("cleared", "check")),
      left_(add_figure("left", "tile")),
      opened_(add_figure("opened", "tile")) {}

void StatusBar::show(const world::Replica& replica, std::chrono::milliseconds elapsed, const StatusRank& rank) {
  const proto::GameInfo& game = replica.game();
  bar_.set_class("expedition", game.rules.traits().sectors);
  bar_.set_class("ranked", !rank.place.empty());
  bar_.set_class("boardless", rank.boardless);
  sectors_.set_text(compact_count(context_.texts, game.sectors_cleared));
  sectors_total_.set_text("/ " + compact_count(context_.texts, game.sectors));
  opened_.set_text(compact_count(context_.texts, game.revealed));
  rank_.set_text(rank.place);
  const int safe_tiles = std::max(game.size().tiles() - game.rules.mines, 1);
  const int mines = game.rules.mines - game.flags - game.mines_hit;
  mines_.set_text(bar_.document().compact() ? compact_count(context_.texts, mines) : context_.texts.number(mines));
  lives_.set_text(
      game.rules.lives == 0 ? "∞" : compact_count(context_.texts, std::max(game.rules.lives - game.mines_hit, 0)));
  time_.set_text(clock_text(elapsed));
  cleared_.set_text(percent_text(context_.texts, static_cast<double>(game.revealed) / safe_tiles));
  left_.set_text(compact_count(context_.texts, world::tiles_left(game)));
}

ui::Element& StatusBar::add_figure(const std::string& name, const std::string& icon) {
  auto& texts = bar_.append("div", {.classes = {"figure", name}, .icon = icon}).append("div");
  texts.append("span", {.classes = {"caption"}, .text = context_.tr("game.status." + name)});
  return texts.append("div", {.classes = {"amounts"}}).append("span", {.id = name, .classes = {"value"}});
}

}  // namespace isosweep::screens
