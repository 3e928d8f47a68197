#include "client/screens/expedition/expedition_panels.hpp"

#include "client/screens/atlas/island_screen.hpp"
#include "client/screens/expedition/credits.hpp"
#include "client/screens/expedition/island_dialog.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {

void ExpeditionPanels::receive(const session::Incoming& message, const proto::GameInfo& before) {
  if (const auto* welcome = std::get_if<proto::Welcome>(&message)) news_.receive(*welcome);
  if (const auto* incoming = std::get_if<proto::Update>(&message)) news_.receive(*incoming, before);
}

bool ExpeditionPanels::update(Clock::time_point now) {
  news_.advance(now);
  compass_.update();
  return false;
}

bool ExpeditionPanels::handle(Action action) {
  if (action == Action::island) open_island();
  if (action == Action::pin && !host().session.spectating()) actions_.pin(host().pane.attention());
  return action == Action::island || action == Action::pin;
}

void ExpeditionPanels::open_island() const { open_island_dialog(actions_, news_.missed()); }

BannerMessage ExpeditionPanels::freeze_message(long long seconds) const {
  const bool inherited = host().session.moves_in(replica().game().id) == 0 && own_score(replica()).mines_hit == 0;
  return {"frozen", "snow",
          host().context.tr(inherited ? "expedition.frozen.inherited" : "game.banner.frozen", {{"count", seconds}}),
          host().context.tr(replica().frozen(replica().me())->needs_help && players_present(replica()) > 1
                                ? "island.frozen.help"
                                : "expedition.frozen")};
}

BannerMessage ExpeditionPanels::call_for_help() const {
  BannerMessage message;
  if (host().session.spectating() || replica().player_count() > proto::crowd_size) return message;
  replica().entities().each<world::Frozen, proto::PlayerInfo>(
      [&](ecs::Entity, const world::Frozen& frozen, const proto::PlayerInfo& player) {
        if (!frozen.needs_help || !message.topic.empty()) return;
        message = {"help",
                   "snow",
                   host().context.tr("island.help", {{"name", player.name}}),
                   host().context.tr("island.help.about"),
                   host().context.tr("expedition.go_there"),
                   [&pane = host().pane, crater = frozen.crater] { pane.point_out(crater); }};
      });
  return message;
}

BannerMessage ExpeditionPanels::news() {
  const ExpeditionNews::Item* item = news_.current();
  if (BannerMessage help = call_for_help(); item == nullptr || !help.topic.empty()) return help;
  BannerMessage message{item->topic, item->icon, item->title, item->text};
  const auto offer = [&](const char* key, const std::function<void()>& act) {
    message.button = key != nullptr ? host().context.tr(key) : "";
    // The banner keeps a button while its topic and its word stay the same.
    offered_ = act;
    message.action = [this] {
      const std::function<void()> chosen = offered_;
      news_.dismiss();
      chosen();
    };
  };
  const proto::SiteInfo* site = item->site ? replica().island().site(*item->site) : nullptr;
  if (site != nullptr && actions_.may_name(*site) && !site->named) {
    offer("island.name_it", [this, ruin = *site] { actions_.name_monument(ruin); });
  } else if (item->place) {
    offer("expedition.go_there", [this, place = *item->place] { host().pane.point_out(place); });
  } else if (item->topic == "meanwhile") {
    const bool has_places = !news_.missed().sites.empty() || !news_.missed().pins.empty();
    offer(has_places ? "island.show" : nullptr, [this, has_places] {
      if (has_places) open_island();
    });
  }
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
  const proto::WonIsland island{host().controller.finished_game(), result};
  // On a small screen the names come first.
  const bool compact = context.window.document().compact();
  if (compact) append_credits(context, body, island, replica().me());
  if (result.time_lapse) append_time_lapse(context, body, host().pane.frame().palette, *result.time_lapse);
  if (!compact) append_credits(context, body, island, replica().me());
}

void ExpeditionPanels::append_closer_look(ui::Element& row, const proto::Result& result) const {
  Context& context = host().context;
  append_button(row, {.id = "open-atlas", .classes = {"small"}, .icon = "map", .text = context.tr("atlas.title")},
                [&context, island = proto::WonIsland{host().controller.finished_game(), result}] {
                  context.navigator.push(way_to_island(island));
                });
}

}  // namespace isosweep::screens
