#include "client/screens/race/team_list.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/player_dot.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

void append_members(const Context& context, ui::Element& parent, const world::Replica& replica,
                    const std::vector<proto::PlayerInfo>& members) {
  constexpr std::size_t most_shown = max_race_teams;
  auto& names = parent.append("div", {.classes = {"members"}});
  for (std::size_t index = 0; index < std::min(members.size(), most_shown); ++index) {
    auto& who = names.append("div", {.classes = {"racer"}});
    who.set_class("me", members[index].id == replica.me());
    append_player_dot(who, replica.color_of(members[index].id));
    who.append("span", {.text = members[index].name});
    if (members[index].ready) who.append("icon", {.classes = {"check"}});
  }
  if (members.size() > most_shown)
    names.append("small", {.text = context.tr("race.more", {{"count", members.size() - most_shown}})});
}

}  // namespace

Teams teams_of(const world::Replica& replica) {
  Teams teams;
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    if (!player.spectator) teams[player.team].push_back(player);
  });
  for (auto& entry : teams)
    std::sort(entry.second.begin(), entry.second.end(), [](const auto& a, const auto& b) { return a.id < b.id; });
  return teams;
}

void show_teams(const Context& context, ui::Element& list, GameController& controller, const Teams& teams) {
  session::Session& session = controller.session();
  const proto::PlayerInfo* me = session.replica().player(session.replica().me());
  const bool racer = me != nullptr && !me->spectator;
  const auto offer = [&](ui::Element& parent, std::string id, const char* icon, const char* key, int team) {
    append_button(parent, {.id = std::move(id), .classes = {"small"}, .icon = icon, .text = context.tr(key)},
                  [&session, team] { session.ask(proto::JoinTeam{team}, {}, session.replica().game().id); });
  };
  list.clear();
  for (const auto& [team, members] : teams) {
    const bool mine = racer && me->team == team;
    auto& row = list.append("div", {.id = "team-" + std::to_string(team), .classes = {"team"}, .checked = mine});
    auto& words = row.append("div", {.classes = {"grow"}});
    words.append("span", {.classes = {"caption"},
                          .text = context.tr(team == 0 ? "race.alone" : "race.team", {{"number", team}})});
    append_members(context, words, session.replica(), members);
    if (racer && !mine && team != 0) offer(row, "join-team-" + std::to_string(team), "", "race.join", team);
    if (team == 0 || !session.is_host() || controller.crew().size() >= bots::max_crew) continue;
    append_button(row,
                  {.id = "bot-team-" + std::to_string(team),
                   .classes = {"small"},
                   .icon = "plus",
                   .text = context.tr("race.bot")},
                  [&controller, number = team] { controller.add_bot(number); });
  }
  if (!racer) return;
  auto& buttons = list.append("div", {.classes = {"buttons"}});
  int unused = 1;
  while (teams.contains(unused)) ++unused;
  if (unused <= max_race_teams && (me->team == 0 || teams.at(me->team).size() > 1))
    offer(buttons, "new-team", "plus", "race.new_team", unused);
  if (me->team != 0) offer(buttons, "race-alone", "user", "race.go_alone", 0);
}

}  // namespace isosweep::screens
