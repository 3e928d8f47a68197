#include "client/screens/expedition/expedition_panels.hpp"

#include <cmath>

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/widgets.hpp"
#include "client/view/layers/time_lapse.hpp"

namespace isosweep::screens {
namespace {

// It plays once, and again at a click. With reduced motion it waits for the click.
void append_time_lapse(Context& context, ui::Element& body, const BoardPane& pane, const proto::TimeLapse& lapse) {
  constexpr view::Seconds length{6};
  const auto start = std::make_shared<std::optional<Clock::time_point>>();
  const auto moment = [&window = context.window, start, length] {
    return *start ? std::min(1.0, (window.now() - **start) / length) : 1.0;
  };
  auto& picture = body.append("div", {.id = "time-lapse", .focusable = true});
  picture.set_paint([&pane, lapse, moment](gfx::Surface& surface, ui::Rect area) {
    view::draw_time_lapse(surface, lapse, moment(), pane.frame().palette, to_view(area));
  });
  picture.append("span", {.classes = {"caption"}, .icon = "play", .text = context.tr("expedition.time_lapse")});
  const auto play = [&window = context.window, &picture, start, moment] {
    *start = window.now();
    window.keep_calling(picture, [&window, moment] {
      window.request_redraw();
      return moment() < 1;
    });
  };
  picture.on(ui::Event::click, play);
  if (!context.preferences.get().reduced_motion) play();
}

void append_sector_shares(const Context& context, ui::Element& body, const world::Replica& replica, int sectors,
                          std::vector<proto::Score> scores) {
  std::stable_sort(scores.begin(), scores.end(), [](const auto& a, const auto& b) { return a.sectors > b.sectors; });
  auto& table = body.append("div", {.id = "shares"});
  auto& head = table.append("div", {.classes = {"score", "head"}});
  head.append("span", {.classes = {"who"}});
  head.append("span", {.classes = {"count", "sectors"}, .text = context.tr("game.score.sector")});
  head.append("span", {.classes = {"count", "perfect"}, .text = context.tr("expedition.result.perfect")});
  head.append("span", {.classes = {"count", "tile"}, .text = context.tr("game.result.tiles")});
  head.append("span", {.classes = {"count", "mines"}, .text = context.tr("game.result.mines")});
  for (const proto::Score& score : scores) {
    auto& row = table.append("div", {.classes = {"score"}});
    append_player(row, replica, score.player, score.name);
    for (const auto& [column, count] : {std::pair("sectors", score.sectors), std::pair("perfect", score.perfect),
                                        std::pair("tile", score.revealed), std::pair("mines", score.mines_hit)})
      row.append("span", {.classes = {"count", column}, .text = compact_count(count)});
    auto& bar = table.append("div", {.classes = {"share"}}).append("div");
    bar.set_color(color_of(replica, score.player));
    bar.set_style("width: " + std::to_string(std::lround(100.0 * score.sectors / std::max(sectors, 1))) + '%');
  }
}

}  // namespace

void ExpeditionPanels::receive(const session::Incoming& message, const proto::GameInfo& before) {
  if (const auto* welcome = std::get_if<proto::Welcome>(&message)) news_.receive(*welcome);
  if (const auto* incoming = std::get_if<proto::Update>(&message)) news_.receive(*incoming, before);
}

bool ExpeditionPanels::update(Clock::time_point now) {
  news_.advance(now);
  return false;
}

BannerMessage ExpeditionPanels::freeze_message(long long seconds) const {
  const bool inherited = host().session.moves_in(replica().game().id) == 0 && own_score(replica()).mines_hit == 0;
  return {"frozen", "snow",
          host().context.tr(inherited ? "expedition.frozen.inherited" : "game.banner.frozen", {{"count", seconds}}),
          host().context.tr("expedition.frozen")};
}

BannerMessage ExpeditionPanels::news() {
  const ExpeditionNews::Item* item = news_.current();
  if (item == nullptr) return {};
  BannerMessage message{item->topic, item->icon, item->title, item->text,
                        item->place ? host().context.tr("expedition.go_there") : ""};
  if (!item->place && item->topic != "meanwhile") return message;
  message.action = [this] {
    if (const auto* shown = news_.current(); shown && shown->place) host().pane.point_out(*shown->place);
    news_.dismiss();
  };
  return message;
}

BannerMessage ExpeditionPanels::introduction(bool newcomer) const {
  if (!newcomer) return {};
  return {"setting-out", "anchor", host().context.tr("expedition.begin"), host().context.tr("expedition.begin.about")};
}

std::string ExpeditionPanels::outcome_text(bool won) const {
  return won ? host().context.tr("expedition.won") : ModePanels::outcome_text(won);
}

void ExpeditionPanels::frame_result() const {
  host().pane.camera().stop_following();
  host().pane.viewpoint().fit();
}

void ExpeditionPanels::append_result(ui::Element& body, const proto::Result& result) const {
  Context& context = host().context;
  const proto::GameInfo& game = host().controller.finished_game();
  if (result.time_lapse) append_time_lapse(context, body, host().pane, *result.time_lapse);
  auto& row = body.append("div", {.classes = {"figures", "expedition"}});
  append_figure(row, "result-time", context.tr("game.result.time"),
                clock_text(std::chrono::milliseconds(result.elapsed_ms)));
  append_figure(row, "result-sectors", context.tr("game.score.sector"), compact_count(game.sectors_cleared));
  append_figure(row, "result-craters", context.tr("expedition.result.craters"), compact_count(game.mines_hit));
  append_sector_shares(context, body, replica(), game.sectors, result.scores);
}

}  // namespace isosweep::screens
