#include "client/screens/game/result_panel.hpp"

#include "client/screens/daily/calendar_screen.hpp"
#include "client/screens/daily/daily_result.hpp"
#include "client/screens/daily/daily_table.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"

namespace isosweep::screens {
namespace {

// Someone who plays with others stays in their room.
void open_daily_table(Context& context, const session::Destination& room, int date) {
  if (room.solo()) return context.navigator.show(make_calendar_screen, nullptr);
  const Dialog dialog = open_dialog(context.window.overlay(), "table-dialog",
                                    context.tr("daily.dated", {{"date", day_text(context.texts, date)}}));
  show_daily_table(context, dialog.body, {room, date});
  append_close_button(dialog, {.id = "close-table", .text = context.tr("game.close")}).focus();
}

void append_daily(Context& context, ui::Element& body, const session::Destination& room, int date) {
  auto& block = body.append("div", {.id = "daily-result"});
  auto& summary = block.append("p", {.id = "daily-summary"});
  auto& row = block.append("div", {.classes = {"buttons"}});
  append_button(row, {.id = "copy-result", .classes = {"small"}, .icon = "copy", .text = context.tr("daily.copy")},
                [&context, &summary] { copy_text(context, summary.text(), context.tr("daily.copied")); });
  append_button(row, {.id = "open-table", .classes = {"small"}, .icon = "calendar", .text = context.tr("table.button")},
                [&context, room, date] { open_daily_table(context, room, date); });
}

}  // namespace

ui::Element& append_result(Context& context, ui::Element& parent, GameController& controller, const ModePanels& mode,
                           const proto::Result& result, const ResultActions& actions) {
  const world::Replica& replica = controller.session().replica();
  auto& panel = parent.append("div", {.id = "result", .classes = {"plate", result.won ? "won" : "lost"}});
  auto& head = panel.append("div", {.classes = {"title"}, .icon = result.won ? "crown" : "mine"});
  const Rules& rules = controller.finished_game().rules;
  const bool earlier = result.game != replica.game().id;
  const std::string outcome = mode.outcome_text(result.won);
  head.append("span", {.id = "result-title",
                       .text = earlier ? context.tr("result.earlier", {{"outcome", outcome}}) : outcome,
                       .live = ui::Live::own});
  append_button(head, {.id = "dismiss-result", .classes = {"tool"}, .icon = "close"}, actions.dismiss);

  auto& body = panel.append("div", {.classes = {"details"}, .focusable = true});
  body.append("p", {.id = "personal-best", .icon = "star", .hidden = true});
  if (rules.daily_date != 0) append_daily(context, body, controller.session().room().destination, rules.daily_date);
  mode.append_result(body, result);

  controller.replays().append_buttons(panel, [game = result.game] { return game; });
  mode.append_closer_look(*panel.children().back(), result);
  auto& onward = panel.append("div", {.classes = {"onward"}});
  append_button(onward,
                {.id = "retry-board", .classes = {"small"}, .icon = "refresh", .text = context.tr("result.retry")},
                [&controller, game = result.game, dismiss = actions.dismiss] {
                  dismiss();
                  controller.session().ask(proto::Retry{}, {}, game);
                });
  append_button(onward,
                {.id = "play-again",
                 .classes = {"primary"},
                 .text = context.tr(earlier ? "game.result.join_next" : "game.result.again"),
                 .hidden = !earlier && controller.session().spectating()},
                actions.play_again);
  refresh_result(context, panel, controller, mode, result);
  return panel;
}

void refresh_result(const Context& context, ui::Element& panel, GameController& controller, const ModePanels& mode,
                    const proto::Result& result) {
  const proto::GameInfo& game = controller.session().replica().game();
  panel.set_class("busy", controller.replays().busy());
  panel.get("#retry-board")
      .set_hidden(game.id != result.game || opens_by_itself(game.rules.mode) || controller.session().spectating());
  const history::Entered* entry = controller.recorder().entry(result.game);
  if (ui::Element* summary = panel.query("#daily-summary"))
    summary->set_text(daily_summary(context, controller.finished_game(), result, entry));
  if (entry != nullptr) mode.show_record(panel, *entry);
}

}  // namespace isosweep::screens
