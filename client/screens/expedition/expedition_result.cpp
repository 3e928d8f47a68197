#include "client/screens/expedition/expedition_result.hpp"

#include <cmath>

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/history/figures.hpp"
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

void append_expedition_result(Context& context, ui::Element& body, const BoardPane& pane, const proto::GameInfo& game,
                              const proto::Result& result) {
  if (result.time_lapse) append_time_lapse(context, body, pane, *result.time_lapse);
  auto& row = body.append("div", {.classes = {"figures", "expedition"}});
  append_figure(row, "result-time", context.tr("game.result.time"),
                clock_text(std::chrono::milliseconds(result.elapsed_ms)));
  append_figure(row, "result-sectors", context.tr("game.score.sector"), compact_count(game.sectors_cleared));
  append_figure(row, "result-craters", context.tr("expedition.result.craters"), compact_count(game.mines_hit));
  append_sector_shares(context, body, pane.frame().replica, game.sectors, result.scores);
}

}  // namespace isosweep::screens
