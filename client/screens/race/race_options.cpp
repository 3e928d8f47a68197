#include "client/screens/race/race_options.hpp"

#include <algorithm>
#include <vector>

#include "client/screens/dialogs.hpp"
#include "client/screens/following.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

struct Amount {
  std::string name;
  int proto::RoomOptionValues::* value;
  std::optional<int> proto::RoomOptions::* change;
  std::vector<int> offered;
};

void append_amount(Context& context, ui::Element& body, session::Session& session, const Amount& amount) {
  const std::string key = "race.option." + amount.name;
  std::vector<Choice> choices;
  choices.reserve(amount.offered.size());
  for (const int count : amount.offered) {
    choices.push_back({amount.name + '-' + std::to_string(count),
                       context.tr(key + (count == 0 ? ".off" : ".value"), {{"count", count}})});
  }
  auto& block = append_group(body, "option", context.tr(key));
  auto& row = append_choices(block, choices, 0, [&session, amount](std::size_t index) {
    proto::RoomOptions change;
    change.*amount.change = amount.offered[index];
    session.ask(proto::Configure{change});
  });
  block.append("small", {.text = context.tr(key + ".about")});
  follow_state(
      context, row, [&session, value = amount.value] { return session.replica().room().options.*value; },
      [&row, id = amount.name + '-'](int count) {
        for (const auto& button : row.children()) button->set_checked(button->id() == id + std::to_string(count));
      });
}

}  // namespace

void open_race_options(Context& context, session::Session& session) {
  using Values = proto::RoomOptionValues;
  using Change = proto::RoomOptions;
  const Dialog dialog = open_dialog(context.window.overlay(), "race-options-dialog", context.tr("race.options"));
  append_close_button(dialog, {.id = "close-race-options", .text = context.tr("common.done")}).focus();
  ui::Element& body = dialog.body;
  append_amount(context, body, session,
                {"series_points", &Values::series_points, &Change::series_points, {0, 10, 15, 25, 40}});
  append_amount(context, body, session, {"mine_seconds", &Values::mine_seconds, &Change::mine_seconds, {0, 5, 10, 30}});
  auto& toggle = body.append("toggle", {.id = "watch-live", .text = context.tr("race.option.watch_live")});
  toggle.on(ui::Event::change,
            [&session, &toggle] { session.ask(proto::Configure{{.watch_live = toggle.checked()}}); });
  follow_state(
      context, toggle, [&session] { return session.replica().room().options.watch_live; },
      [&toggle](bool on) { toggle.set_checked(on); });
}

std::string race_options_text(const Context& context, const proto::RoomOptionValues& options) {
  std::string text;
  if (options.series_points > 0) text += '\n' + context.tr("race.series", {{"count", options.series_points}});
  if (options.mine_seconds > 0) text += '\n' + context.tr("race.mine_seconds", {{"count", options.mine_seconds}});
  return text;
}

}  // namespace isosweep::screens
