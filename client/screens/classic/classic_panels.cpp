#include "client/screens/classic/classic_panels.hpp"

#include <cmath>

#include "client/history/daily.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/widgets.hpp"
#include "client/ui/text/direction.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

void append_figures(const Context& context, ui::Element& body, const proto::Result& result) {
  auto& row = body.append("div", {.classes = {"figures"}});
  const auto add = [&](const std::string& name, std::string value) {
    append_figure(row, "result-" + name, context.tr("game.result." + name), std::move(value));
  };
  add("time", precise_clock_text(context.texts, std::chrono::milliseconds(result.elapsed_ms)));
  add("bbbv", compact_count(context.texts, result.bbbv));
  add("rate", rate_text(context.texts,
                        history::GameRecord{.won = result.won, .elapsed_ms = result.elapsed_ms, .bbbv = result.bbbv}
                            .bbbv_per_second()));
  add("hints", compact_count(context.texts, result.hints));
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
               {.classes = {"count", "tiles"},
                .text = compact_count(context.texts, score.revealed) + " · " + percent_text(context.texts, share)});
    row.append("span", {.classes = {"count", "right_flags"},
                        .text = compact_count(context.texts, score.right_flags.value_or(0))});
    row.append("span", {.classes = {"count", "mines"}, .text = compact_count(context.texts, score.mines_hit)});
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
    row.append("span", {.classes = {"who"}, .text = std::to_string(place++) + ".  " + ui::isolated(team)});
    row.append("span", {.classes = {"count", "tiles"},
                        .text = precise_clock_text(context.texts, std::chrono::milliseconds(best.elapsed_ms))});
  }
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

BannerMessage ClassicPanels::introduction(bool newcomer) const {
  Context& context = host().context;
  const proto::GameInfo& game = replica().game();
  if (newcomer && game.rules.daily_date != 0) {
    const std::string title = context.tr("daily.dated", {{"date", day_text(context.texts, game.rules.daily_date)}});
    return {"daily", "calendar", title, context.tr("level." + std::string(name_of(game.rules.logic)) + ".about")};
  }
  if (game.phase != Phase::ready) return {};
  return {"ready", "play",
          context.tr(context.window.document().touch() ? "game.banner.ready.touch" : "game.banner.ready"),
          context.tr(game.rules.no_guess ? "game.banner.no_guess" : "game.banner.guesses")};
}

void ClassicPanels::append_result(ui::Element& body, const proto::Result& result) const {
  const Context& context = host().context;
  const Rules& rules = host().controller.finished_game().rules;
  append_figures(context, body, result);
  append_shares(context, body, replica(), rules, result);
  append_why_unranked(context, body, result);
  append_best_times(context, body, result, rules.logic);
}

void ClassicPanels::show_record(ui::Element& panel, const history::Entered& entry) const {
  const Context& context = host().context;
  if (entry.game.clicks > 0) panel.get("#result-clicks").set_text(compact_count(context.texts, entry.game.clicks));
  panel.get("#result-efficiency").set_text(efficiency_text(context.texts, entry.game.efficiency()));
  if (!entry.personal_best) return;
  ui::Element& line = panel.get("#personal-best");
  line.set_hidden(false);
  line.set_text(entry.previous_best_ms
                    ? context.tr("result.best",
                                 {{"time", precise_clock_text(context.texts,
                                                              std::chrono::milliseconds(*entry.previous_best_ms))}})
                    : context.tr("result.first_best"));
}

// At the mine that lost the game, or at the numbers under a won board's scenery.
void ClassicPanels::append_closer_look(ui::Element& row, const proto::Result& result) const {
  Context& context = host().context;
  GameController& controller = host().controller;
  BoardPane& pane = host().pane;
  if (!result.won) {
    append_button(
        row, {.id = "why", .classes = {"small"}, .icon = "help", .text = context.tr("why.ask")},
        [&controller, game = result.game] { controller.replays().start(game, ReplayFetch::Purpose::explain_loss); });
  } else if (context.preferences.get().board_theme == settings::BoardTheme::island &&
             result.game == controller.session().replica().game().id) {
    auto& button = row.append("button", {.id = "show-numbers",
                                         .classes = {"small"},
                                         .icon = "eye",
                                         .text = context.tr("result.numbers"),
                                         .checked = pane.bare()});
    button.on(ui::Event::click, [&pane, &button] {
      pane.set_bare(!pane.bare());
      button.set_checked(pane.bare());
    });
  }
}

}  // namespace isosweep::screens
