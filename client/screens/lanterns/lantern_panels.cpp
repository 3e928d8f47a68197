#include "client/screens/lanterns/lantern_panels.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/learn/lesson_screen.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

void show_number(Context& context, session::Session& session, TilePos tile) {
  const world::Replica& replica = session.replica();
  if (!replica.is_own_number(tile)) return context.window.notify(context.tr("lanterns.not_yours"));
  session.ask(proto::Show{tile}, {}, replica.game().id);
}

}  // namespace

LanternPanels::LanternPanels(const PanelHost& lent)
    : ClassicPanels(lent), bar_(lent.lead.append("div", {.id = "lantern-bar", .icon = "lantern"})) {
  bar_.append("span", {.id = "shown"});
  append_button(bar_,
                {.id = "show-number", .classes = {"small"}, .icon = "eye", .text = lent.context.tr("lanterns.show")},
                [this] { toggle_show_tool(); });
}

void LanternPanels::receive(const session::Incoming& message, const proto::GameInfo& before) {
  const proto::GameInfo& game = replica().game();
  if (game.id != before.id || game.revealed != before.revealed || game.flags != before.flags) can_move_ = nobody;
  const PlayerTile* ask = ask_of_me();
  if (ask != nullptr && std::count(before.asks.begin(), before.asks.end(), *ask) == 0)
    host().context.play(audio::Sound::marker);
  const auto* incoming = std::get_if<proto::Update>(&message);
  if (incoming == nullptr) return;
  for (const proto::Event& event : incoming->events) {
    if (const auto* hint = std::get_if<proto::TeammateHint>(&event)) can_move_ = hint->player;
  }
}

bool LanternPanels::update(Clock::time_point /*now*/) {
  const proto::GameInfo& game = replica().game();
  host().lead.set_class("lanterns");
  host().lead.set_hidden(game.phase != Phase::playing);
  bar_.get("#shown").set_text(host().context.tr("lanterns.shown", {{"count", game.shown}}));
  ui::Element& button = bar_.get("#show-number");
  button.set_hidden(!has_place());
  button.set_checked(host().tool && host().tool->prompt.topic == "showing");
  return false;
}

void LanternPanels::hide() {
  host().lead.set_class("lanterns", false);
  host().lead.set_hidden(true);
}

bool LanternPanels::handle(Action action) {
  if (action == Action::show) show_number(host().context, host().session, host().pane.attention());
  return action == Action::show;
}

void LanternPanels::toggle_show_tool() const {
  if (const auto held = std::exchange(host().tool, std::nullopt); held && held->prompt.topic == "showing") return;
  host().tool = {
      {"showing", "eye", host().context.tr("lanterns.showing"), host().context.tr("lanterns.showing.about")},
      [&context = host().context, &session = host().session](TilePos tile) { show_number(context, session, tile); }};
}

bool LanternPanels::has_place() const {
  const proto::PlayerInfo* me = replica().player(replica().me());
  return me != nullptr && me->team != 0;
}

const PlayerTile* LanternPanels::ask_of_me() const {
  const std::vector<PlayerTile>& asks = replica().game().asks;
  const auto found =
      std::find_if(asks.begin(), asks.end(), [this](PlayerTile ask) { return replica().is_own_number(ask.tile); });
  return found == asks.end() ? nullptr : &*found;
}

BannerMessage LanternPanels::news() {
  const Context& context = host().context;
  const auto name_of = [&](PlayerId player) { return name_or_someone(context.texts, replica().name_of(player)); };
  const long long seconds = proto::lantern_patience.count();
  if (replica().game().phase != Phase::playing) return {};
  if (const PlayerTile* ask = ask_of_me()) {
    return {"asked",
            "lantern",
            context.tr("lanterns.asked", {{"name", name_of(ask->player)}}),
            context.tr("lanterns.asked.about", {{"count", seconds}}),
            context.tr("expedition.go_there"),
            [this] {
              if (const PlayerTile* oldest = ask_of_me()) host().pane.point_out(oldest->tile);
            }};
  }
  if (can_move_ != nobody) return {"teammate", "bulb", context.tr("lanterns.can_move", {{"name", name_of(can_move_)}})};
  for (const auto& [asker, tile] : replica().game().asks) {
    if (asker != replica().me()) continue;
    return {"asking", "lantern", context.tr("lanterns.asking", {{"name", holder_text(context.texts, replica(), tile)}}),
            context.tr("lanterns.asking.about", {{"count", seconds}})};
  }
  if (has_place() || host().session.spectating() || players_present(replica()) <= std::ssize(game::Table().places))
    return {};
  return {"table-full", "eye", context.tr("lanterns.full"), context.tr("lanterns.full.about")};
}

BannerMessage LanternPanels::introduction(bool /*newcomer*/) const {
  Context& context = host().context;
  if (replica().game().phase != Phase::ready || host().session.spectating()) return {};
  if (players_present(replica()) < 2) {
    return {"needs-partner",
            "lantern",
            context.tr("lanterns.alone"),
            context.tr("lanterns.alone.about"),
            context.tr("lanterns.add_bot"),
            [&controller = host().controller] { controller.add_bot(); }};
  }
  BannerMessage message = ClassicPanels::introduction(false);
  message.text = context.tr("mode.lanterns.about");
  if (const teaching::Lesson* lesson = teaching::find_lesson("lanterns");
      !context.preferences.get().lessons.contains(lesson->id)) {
    message.button = context.tr("lanterns.learn");
    message.action = [&context, lesson] { context.navigator.push(way_to_lesson(*lesson, LessonPlace::aside)); };
  }
  return message;
}

void LanternPanels::append_result(ui::Element& body, const proto::Result& result) const {
  body.append("p", {.id = "result-shown",
                    .icon = "lantern",
                    .text = host().context.tr(result.shown == 0 ? "lanterns.result.none" : "lanterns.result",
                                              {{"count", result.shown}})});
  ClassicPanels::append_result(body, result);
}

}  // namespace isosweep::screens
