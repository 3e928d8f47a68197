#include "client/screens/race/standings_list.hpp"

#include "client/screens/game/phrases.hpp"

namespace isosweep::screens {
namespace {

void append_standing(ui::Element& list, session::Session& session) {
  const std::size_t index = list.children().size();
  auto& row = list.append("div", {.classes = {"standing"}, .focusable = true});
  auto& line = row.append("div", {.classes = {"facts"}});
  line.append("span", {.classes = {"rank"}});
  line.append("span", {.classes = {"names"}});
  line.append("span", {.classes = {"wins"}, .icon = "crown"});
  line.append("span", {.classes = {"hits"}, .icon = "mine"});
  line.append("span", {.classes = {"outcome"}});
  row.append("progress");
  row.on(ui::Event::click, [&session, index] {
    const world::Replica& replica = session.replica();
    if (replica.game().race == proto::RaceStage::finished && index < replica.standings().size())
      session.ask(proto::WatchTeam{replica.standings()[index].team}, {}, replica.game().id);
  });
}

void fill_standing(const Context& context, ui::Element& row, const proto::GameInfo& game,
                   const proto::Standing& standing, int rank) {
  const double share = static_cast<double>(standing.revealed) / std::max(game.rules.safe_tiles(), 1);
  const bool won = standing.phase == Phase::won;
  const bool lost = standing.phase == Phase::lost;
  row.set_checked(standing.team == game.team);
  row.set_class("won", won);
  row.set_class("lost", lost);
  row.get(".rank").set_text(lost ? "–" : std::to_string(rank));
  row.get(".names").set_text(team_text(context, standing));
  for (const auto& [selector, count] : {std::pair(".wins", standing.wins), std::pair(".hits", standing.mines_hit)}) {
    row.get(selector).set_hidden(count == 0);
    row.get(selector).set_text(compact_count(count));
  }
  row.get(".outcome")
      .set_text(won    ? precise_clock_text(std::chrono::milliseconds(standing.elapsed_ms))
                : lost ? context.tr(standing.forfeit ? "race.forfeit" : "race.out")
                       : percent_text(share));
  row.get("progress").set_number(share);
}

}  // namespace

void show_standings(const Context& context, ui::Element& list, session::Session& session) {
  const world::Replica& replica = session.replica();
  const std::size_t count = std::min<std::size_t>(replica.standings().size(), max_race_teams);
  while (list.children().size() < count) append_standing(list, session);
  while (list.children().size() > count) list.children().back()->remove();
  for (std::size_t index = 0; index < count; ++index)
    fill_standing(context, *list.children()[index], replica.game(), replica.standings()[index],
                  rank_of(replica.standings(), replica.standings()[index]));
}

int rank_of(const std::vector<proto::Standing>& standings, const proto::Standing& standing) {
  if (standing.place > 0) return standing.place;
  const auto is_ahead = [&](const proto::Standing& other) {
    return other.phase != Phase::lost && other.revealed > standing.revealed;
  };
  return static_cast<int>(std::count_if(standings.begin(), standings.end(), is_ahead)) + 1;
}

std::string team_text(const Context& context, const proto::Standing& standing) {
  return standing.names.empty() ? context.tr("race.team", {{"number", standing.team}}) : standing.names;
}

}  // namespace isosweep::screens
