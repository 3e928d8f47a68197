#include "client/screens/daily/daily_table.hpp"

#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/people/record_sync.hpp"
#include "client/screens/people/server_question.hpp"
#include "client/screens/play_screens.hpp"
#include "client/ui/text/direction.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

// Cheap to copy into handlers, which last no longer than `rows`.
struct TableRows {
  Context& context;
  ui::Element& rows;
  DailyTableView view;

  void load() const {
    ask_server(context, rows,
               {view.server,
                {},
                proto::GetDailyTable{view.date},
                [*this](const proto::Reply& reply) { show(reply.daily.value_or(proto::DailyTable{})); },
                [*this](const std::string& why) {
                  rows.clear();
                  show_problem(append_problem(rows), why);
                }});
  }

  void show(const proto::DailyTable& table) const {
    rows.clear();
    if (view.can_post && !table.tried) append_post_button();
    if (table.entries.empty()) rows.append("p", {.classes = {"muted"}, .text = context.tr("table.none")});
    for (const proto::DailyEntry& entry : table.entries) append_row(entry);
    if (!table.entries.empty() && !table.tried &&
        std::none_of(table.entries.begin(), table.entries.end(), [](const auto& entry) { return entry.replay; }))
      rows.append("small", {.text = context.tr("table.replays_later")});
    if (!context.profiles.saved(view.server).shares_daily) return;
    auto& sharing = rows.append("toggle", {.id = "shares-daily", .text = context.tr("table.shares"), .checked = true});
    sharing.on(ui::Event::change, [*this, &sharing] { share(sharing.checked()); });
  }

  void append_row(const proto::DailyEntry& entry) const {
    std::string detail =
        context.tr(entry.won ? "table.won" : "table.lost",
                   {{"time", precise_clock_text(context.texts, std::chrono::milliseconds(entry.elapsed_ms))}});
    const auto add = [&](bool applies, const char* key, int count) {
      if (applies) detail += " · " + context.tr(key, {{"count", count}});
    };
    add(entry.mines_hit > 0, "daily.share.hits", entry.mines_hit);
    add(entry.hints > 0, "daily.share.hints", entry.hints);
    add(entry.team_size > 1, "lobby.players", entry.team_size);
    add(entry.local, "table.local", 0);
    const std::string place = entry.place > 0 ? std::to_string(entry.place) + ". " : "";
    auto& row =
        append_entry(rows, "entry-" + std::to_string(entry.id),
                     place + (entry.name.empty() ? context.tr("table.private") : ui::isolated(entry.name)), detail);
    row.set_class("yours", entry.yours);
    if (entry.replay && view.back)
      append_button(row, {.classes = {"square", "watch"}, .icon = "play"}, [*this, id = entry.id] { watch(id); });
    if (!entry.yours || !entry.unnamed) return;
    append_button(
        rows, {.id = "name-entry", .classes = {"small"}, .icon = "eye", .text = context.tr("table.name_me")}, [*this] {
          ask_server(context, rows,
                     {view.server, {}, proto::NameDaily{view.date}, [*this](const proto::Reply& /*done*/) { load(); }});
        });
  }

  void watch(std::int64_t entry) const {
    ask_server(
        context, rows,
        {view.server, {}, proto::GetDailyReplay{entry}, [*this](const proto::Reply& reply) {
           run_in_background<game::Replay>(
               context, rows, [file = reply.replay] { return formats::read_replay(file); },
               [*this](game::Replay replay) { context.navigator.show(way_to_replay(std::move(replay)), view.back); },
               [*this](const std::string& why) { open_message(context, {context.tr("replays.failed"), why}); });
         }});
  }

  void append_post_button() const {
    append_button(
        rows, {.id = "post-daily", .classes = {"primary"}, .icon = "up", .text = context.tr("table.post")}, [*this] {
          const Dialog dialog = open_dialog(context.window.overlay(), "post-consent", context.tr("table.post"));
          dialog.body.append("p",
                             {.text = context.tr("table.post.about", {{"server", view.server.address.authority()}})});
          append_close_button(dialog, {.id = "cancel", .text = context.tr("common.cancel")});
          append_close_button(
              dialog, {.id = "confirm", .classes = {"primary"}, .text = context.tr("table.post.agree")}, [*this] {
                ask_server(context, rows, {view.server, {.enrol = true}, {}, [*this](const proto::Reply& /*joined*/) {
                                             share(true);
                                           }});
              });
        });
  }

  void share(bool agreed) const {
    context.profiles.change(view.server, [agreed](settings::SavedPerson& saved) { saved.shares_daily = agreed; });
    post_dailies(context, view.server, [*this, weak = rows.weak()](const std::optional<session::Problem>& problem) {
      if (problem) context.window.notify(explain(context.texts, *problem, view.server.address));
      if (!weak.expired()) load();
    });
  }
};

}  // namespace

void show_daily_table(Context& context, ui::Element& block, const DailyTableView& view) {
  block.clear();
  auto& rows = block.append("div", {.id = "daily-table"});
  rows.append("p", {.classes = {"muted"},
                    .text = context.tr("join.contacting", {{"server", view.server.address.authority()}})});
  TableRows{context, rows, view}.load();
}

}  // namespace isosweep::screens
