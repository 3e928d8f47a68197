#include "client/screens/game/result_panel.hpp"

#include <cmath>

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

// The 3BV is the whole board's, so a rate means something only for a win.
std::string bbbv_rate_text(const proto::Result& result) {
  if (!result.won || result.elapsed_ms <= 0) return "–";
  const long long hundredths = std::llround(result.bbbv * 1e5 / static_cast<double>(result.elapsed_ms));
  if (hundredths >= 100'000) return settings::Argument::with_separators(hundredths / 100);
  return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

void append_figures(const Context& context, ui::Element& body, const proto::Result& result) {
  auto& row = body.append("div", {.classes = {"figures"}});
  const auto add = [&](const std::string& name, std::string value) {
    auto& figure = row.append("div");
    figure.append("span", {.classes = {"caption"}, .text = context.tr("game.result." + name)});
    figure.append("span", {.id = "result-" + name, .classes = {"value"}, .text = std::move(value)});
  };
  add("time", precise_clock_text(std::chrono::milliseconds(result.elapsed_ms)));
  add("bbbv", compact_count(result.bbbv));
  add("rate", bbbv_rate_text(result));
  add("hints", compact_count(result.hints));
}

// The opening that a board starts with is nobody's work, but it can be left out only where the whole team is listed.
int tiles_shared_out(const proto::Result& result) {
  if (std::ssize(result.scores) < result.team_size) return result.revealed;
  int tiles = 0;
  for (const proto::Score& score : result.scores) tiles += score.revealed;
  return tiles;
}

void append_shares(const Context& context, ui::Element& body, const world::Replica& replica,
                   const proto::Result& result) {
  auto& table = body.append("div", {.id = "shares"});
  auto& head = table.append("div", {.classes = {"score", "head"}});
  head.append("span", {.classes = {"who"}});
  for (const std::string column : {"tiles", "right_flags", "mines"}) {
    head.append("span", {.classes = {"count", column}, .text = context.tr("game.result." + column)});
  }
  for (const proto::Score& score : result.scores) {
    const double share = static_cast<double>(score.revealed) / std::max(tiles_shared_out(result), 1);
    auto& row = table.append("div", {.classes = {"score"}});
    append_player(row, replica, score.player, score.name);
    row.append("span",
               {.classes = {"count", "tiles"}, .text = compact_count(score.revealed) + " · " + percent_text(share)});
    row.append("span", {.classes = {"count", "right_flags"}, .text = compact_count(score.right_flags.value_or(0))});
    row.append("span", {.classes = {"count", "mines"}, .text = compact_count(score.mines_hit)});
    auto& bar = table.append("div", {.classes = {"share"}}).append("div");
    bar.set_color(color_of(replica, score.player));
    bar.set_style("width: " + std::to_string(std::lround(share * 100)) + '%');
  }
}

void append_why_unranked(const Context& context, ui::Element& body, const proto::Result& result) {
  if (!result.won || !result.unranked) return;
  body.append("small", {.id = "unranked",
                        .text = context.tr("game.result.unranked." + std::string(proto::name_of(*result.unranked)))});
}

void append_best_times(const Context& context, ui::Element& body, const proto::Result& result) {
  if (result.best_times.empty()) return;
  const std::string key = "game.preset." + result.preset;
  auto& table = body.append("div", {.id = "best-times"});
  table.append("span", {.classes = {"caption"},
                        .text = context.tr("game.result.best",
                                           {{"preset", context.texts.has(key) ? context.tr(key) : result.preset},
                                            {"count", result.team_size}})});
  for (int place = 1; const proto::BestTime& best : result.best_times) {
    auto& row = table.append("div", {.classes = {"score"}, .checked = best.this_game});
    const std::string team = best.this_game      ? context.tr("game.result.this_game")
                             : best.team.empty() ? context.tr("game.result.private_team")
                                                 : best.team;
    row.append("span", {.classes = {"who"}, .text = std::to_string(place++) + ".  " + team});
    row.append("span",
               {.classes = {"count", "tiles"}, .text = precise_clock_text(std::chrono::milliseconds(best.elapsed_ms))});
  }
}

}  // namespace

ui::Element& append_result(const Context& context, ui::Element& parent, const world::Replica& replica,
                           const proto::Result& result, const ResultActions& actions) {
  auto& panel = parent.append("div", {.id = "result", .classes = {"plate", result.won ? "won" : "lost"}});
  auto& head = panel.append("div", {.classes = {"title"}, .icon = result.won ? "crown" : "mine"});
  head.append("span", {.id = "result-title", .text = context.tr(result.won ? "game.result.won" : "game.result.lost")});
  head.append("button", {.id = "dismiss-result", .classes = {"tool"}, .icon = "close"})
      .on(ui::Event::click, actions.dismiss);

  auto& body = panel.append("div", {.classes = {"details"}, .focusable = true});
  append_figures(context, body, result);
  append_shares(context, body, replica, result);
  append_why_unranked(context, body, result);
  append_best_times(context, body, result);

  auto& replay = panel.append("div", {.classes = {"buttons"}});
  replay
      .append("button",
              {.id = "watch-replay", .classes = {"small"}, .icon = "film", .text = context.tr("game.result.watch")})
      .on(ui::Event::click, actions.watch_replay);
  replay
      .append("button",
              {.id = "save-replay", .classes = {"small"}, .icon = "save", .text = context.tr("game.result.save")})
      .on(ui::Event::click, actions.save_replay);
  panel.append("button", {.id = "play-again", .classes = {"primary"}, .text = context.tr("game.result.again")})
      .on(ui::Event::click, actions.play_again);
  return panel;
}

}  // namespace isosweep::screens
