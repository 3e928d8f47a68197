#include "client/screens/game/result_panel.hpp"

#include <cmath>

#include "client/screens/copying.hpp"
#include "client/screens/daily/daily_result.hpp"
#include "client/screens/expedition/expedition_result.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/history/figures.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

void append_figures(const Context& context, ui::Element& body, const proto::Result& result) {
  auto& row = body.append("div", {.classes = {"figures"}});
  const auto add = [&](const std::string& name, std::string value) {
    append_figure(row, "result-" + name, context.tr("game.result." + name), std::move(value));
  };
  add("time", precise_clock_text(std::chrono::milliseconds(result.elapsed_ms)));
  add("bbbv", compact_count(result.bbbv));
  add("rate", rate_text(history::GameRecord{.won = result.won, .elapsed_ms = result.elapsed_ms, .bbbv = result.bbbv}
                            .bbbv_per_second()));
  add("hints", compact_count(result.hints));
  add("clicks", "–");
  add("efficiency", "–");
}

void append_shares(const Context& context, ui::Element& body, const world::Replica& replica, const Rules& rules,
                   const proto::Result& result) {
  auto& table = body.append("div", {.id = "shares"});
  auto& head = table.append("div", {.classes = {"score", "head"}});
  head.append("span", {.classes = {"who"}});
  for (const std::string column : {"tiles", "right_flags", "mines"}) {
    head.append("span", {.classes = {"count", column}, .text = context.tr("game.result." + column)});
  }
  for (const proto::Score& score : result.scores) {
    const double share = share_of(score, rules, result);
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

void append_best_times(const Context& context, ui::Element& body, const proto::Result& result, Logic logic) {
  if (result.best_times.empty()) return;
  const std::string key = "game.preset." + result.preset;
  auto& table = body.append("div", {.id = "best-times"});
  table.append(
      "span",
      {.classes = {"caption"},
       .text = context.tr(
           "game.result.best",
           {{"preset", with_level(context.texts, logic, context.texts.has(key) ? context.tr(key) : result.preset)},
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

void append_daily(Context& context, ui::Element& body) {
  auto& block = body.append("div", {.id = "daily-result"});
  auto& summary = block.append("p", {.id = "daily-summary"});
  block.append("button", {.id = "copy-result", .classes = {"small"}, .icon = "copy", .text = context.tr("daily.copy")})
      .on(ui::Event::click, [&context, &summary] { copy_text(context, summary.text(), context.tr("daily.copied")); });
}

}  // namespace

// The opening that a board starts with is nobody's work, but it can be left out only where the whole team is listed.
double share_of(const proto::Score& score, const Rules& rules, const proto::Result& result) {
  int tiles = rules.safe_tiles();
  if (result.won && std::ssize(result.scores) >= result.team_size) {
    tiles = 0;
    for (const proto::Score& each : result.scores) tiles += each.revealed;
  }
  return static_cast<double>(score.revealed) / std::max(tiles, 1);
}

std::string outcome_text(const Context& context, Mode mode, bool won) {
  return context.tr(!won ? "game.result.lost" : traits_of(mode).sectors ? "expedition.won" : "game.result.won");
}

ui::Element& append_result(Context& context, ui::Element& parent, Visit& visit, const BoardPane& pane,
                           const proto::Result& result, const ResultActions& actions) {
  const world::Replica& replica = visit.session().replica();
  auto& panel = parent.append("div", {.id = "result", .classes = {"plate", result.won ? "won" : "lost"}});
  auto& head = panel.append("div", {.classes = {"title"}, .icon = result.won ? "crown" : "mine"});
  const Rules& rules = visit.finished_game().rules;
  const bool expedition = rules.traits().sectors;
  const bool earlier = result.game != replica.game().id;
  const std::string outcome = outcome_text(context, rules.mode, result.won);
  head.append("span",
              {.id = "result-title", .text = earlier ? context.tr("result.earlier", {{"outcome", outcome}}) : outcome});
  head.append("button", {.id = "dismiss-result", .classes = {"tool"}, .icon = "close"})
      .on(ui::Event::click, actions.dismiss);

  auto& body = panel.append("div", {.classes = {"details"}, .focusable = true});
  body.append("p", {.id = "personal-best", .icon = "star", .hidden = true});
  if (rules.daily_date != 0) append_daily(context, body);
  if (expedition) {
    append_expedition_result(context, body, pane, visit.finished_game(), result);
  } else {
    append_figures(context, body, result);
    append_shares(context, body, replica, rules, result);
    append_why_unranked(context, body, result);
    append_best_times(context, body, result, rules.logic);
  }

  auto& buttons = panel.append("div", {.classes = {"buttons"}});
  const auto add = [&](const char* id, const char* icon, std::string text, ReplayFetch::Purpose purpose) {
    buttons.append("button", {.id = id, .classes = {"small"}, .icon = icon, .text = std::move(text)})
        .on(ui::Event::click, [&visit, game = result.game, purpose] { visit.replays().start(game, purpose); });
  };
  add("watch-replay", "film", context.tr("game.result.watch"), ReplayFetch::Purpose::watch);
  add("save-replay", "save", context.tr("game.result.save"), ReplayFetch::Purpose::save);
  auto& onward = panel.append("div", {.classes = {"onward"}});
  onward
      .append("button",
              {.id = "retry-board", .classes = {"small"}, .icon = "refresh", .text = context.tr("result.retry")})
      .on(ui::Event::click, [&visit, game = result.game, dismiss = actions.dismiss] {
        dismiss();
        visit.session().ask(proto::Retry{}, {}, game);
      });
  onward
      .append("button", {.id = "play-again",
                         .classes = {"primary"},
                         .text = context.tr(earlier ? "game.result.join_next" : "game.result.again"),
                         .hidden = !earlier && visit.session().spectating()})
      .on(ui::Event::click, actions.play_again);
  refresh_result(context, panel, visit, result);
  return panel;
}

void refresh_result(const Context& context, ui::Element& panel, Visit& visit, const proto::Result& result) {
  const proto::GameInfo& game = visit.session().replica().game();
  panel.set_class("busy", visit.replays().busy());
  panel.get("#retry-board")
      .set_hidden(game.id != result.game || opens_by_itself(game.rules.mode) || visit.session().spectating());
  const history::Entered* entry = visit.recorder().entry(result.game);
  if (ui::Element* summary = panel.query("#daily-summary"))
    summary->set_text(daily_summary(context, visit.finished_game(), result, entry));
  if (entry == nullptr || traits_of(entry->game.mode).sectors) return;
  if (entry->game.clicks > 0) panel.get("#result-clicks").set_text(compact_count(entry->game.clicks));
  panel.get("#result-efficiency").set_text(efficiency_text(entry->game.efficiency()));
  if (!entry->personal_best) return;
  ui::Element& line = panel.get("#personal-best");
  line.set_hidden(false);
  line.set_text(entry->previous_best_ms
                    ? context.tr("result.best",
                                 {{"time", precise_clock_text(std::chrono::milliseconds(*entry->previous_best_ms))}})
                    : context.tr("result.first_best"));
}

}  // namespace isosweep::screens
