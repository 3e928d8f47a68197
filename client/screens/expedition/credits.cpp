#include "client/screens/expedition/credits.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "client/screens/figures.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/player_dot.hpp"
#include "client/screens/widgets.hpp"
#include "client/view/camera/camera.hpp"
#include "client/view/layers/time_lapse.hpp"

namespace isosweep::screens {
namespace {

// Each has a line of their own for their name, so that it fits a phone.
void append_credit(const Context& context, ui::Element& table, const proto::Score& score, int sectors, bool is_me) {
  const gfx::Color color = view::player_color(score.color.value_or(0));
  auto& row = table.append("div", {.classes = {"score"}});
  auto& who = row.append("div", {.classes = {"who"}});
  who.set_class("me", is_me);
  append_player_dot(who, score.color.value_or(0));
  who.append("span", {.classes = {"name"}, .text = name_or_someone(context.texts, score.name)});
  row.append("span", {.classes = {"count", "won"}, .text = context.tr("credits.sectors", {{"count", score.sectors}})});
  std::string deeds = context.tr("credits.tiles", {{"count", score.revealed}});
  for (const auto& [key, count] : {std::pair("credits.perfect", score.perfect), std::pair("credits.helps", score.helps),
                                   std::pair("credits.craters", score.mines_hit)}) {
    if (count > 0) deeds += " · " + context.tr(key, {{"count", count}});
  }
  table.append("small", {.classes = {"deeds"}, .text = deeds});
  auto& bar = table.append("div", {.classes = {"share"}}).append("div");
  bar.set_color(color);
  bar.set_style("width: " + std::to_string(std::lround(std::min(100.0 * score.sectors / std::max(sectors, 1), 100.0))) +
                '%');
}

}  // namespace

ui::Element& append_time_lapse(Context& context, ui::Element& parent, const view::Palette& palette,
                               const proto::TimeLapse& lapse) {
  constexpr view::Seconds length{6};
  const auto start = std::make_shared<std::optional<Clock::time_point>>();
  const auto moment = [&window = context.window, start, length] {
    return *start ? std::min(1.0, (window.now() - **start) / length) : 1.0;
  };
  auto& picture = parent.append("div", {.id = "time-lapse", .focusable = true});
  picture.set_paint([palette, lapse, moment](gfx::Surface& surface, ui::Rect area) {
    view::draw_time_lapse(surface, lapse, moment(), palette, to_view(area));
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
  if (!context.reduced_motion()) play();
  return picture;
}

void append_credits(const Context& context, ui::Element& parent, const proto::WonIsland& island, PlayerId me) {
  auto& row = parent.append("div", {.classes = {"figures", "expedition"}});
  append_figure(row, "result-time", context.tr("game.result.time"),
                clock_text(std::chrono::milliseconds(island.result.elapsed_ms)));
  append_figure(row, "result-sectors", context.tr("game.score.sector"),
                compact_count(context.texts, island.game.sectors_cleared));
  append_figure(row, "result-craters", context.tr("expedition.result.craters"),
                compact_count(context.texts, island.game.mines_hit));

  std::vector<proto::Score> scores = island.result.scores;
  std::stable_sort(scores.begin(), scores.end(), [](const auto& a, const auto& b) { return a.sectors > b.sectors; });
  auto& table = parent.append("div", {.id = "shares"});
  for (const proto::Score& score : scores)
    append_credit(context, table, score, island.game.sectors, score.player == me);
  for (const proto::SiteInfo& monument : island.result.monuments)
    parent.append("div", {.classes = {"monument"}, .icon = "column"}).append("span", {.text = monument.name});
}

}  // namespace isosweep::screens
