#include "client/screens/race/standings_list.hpp"

#include "client/screens/figures.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/race/team_list.hpp"

namespace isosweep::screens {
namespace {

// That of its first player who is here.
gfx::Color team_color(const world::Replica& replica, int team) {
  const Teams teams = teams_of(replica);
  const auto found = teams.find(team);
  return found == teams.end() ? gfx::rgb(0x8a93a0) : color_of(replica, found->second.front().id);
}

// After the last race of a series, the final table.
std::vector<proto::Standing> rows_of(const world::Replica& replica) {
  std::vector<proto::Standing> rows = replica.standings();
  if (champion_of(replica) != nullptr)
    std::stable_sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) { return a.points > b.points; });
  rows.resize(std::min<std::size_t>(rows.size(), max_race_teams));
  return rows;
}

int shown_rank(const world::Replica& replica, const proto::Standing& standing) {
  if (champion_of(replica) == nullptr)
    return standing.phase == Phase::lost ? 0 : rank_of(replica.standings(), standing);
  const auto has_more = [&](const proto::Standing& other) { return other.points > standing.points; };
  return static_cast<int>(std::count_if(replica.standings().begin(), replica.standings().end(), has_more)) + 1;
}

void append_standing(ui::Element& list, session::Session& session) {
  const std::size_t index = list.children().size();
  auto& row = list.append("div", {.classes = {"standing"}, .focusable = true});
  auto& line = row.append("div", {.classes = {"facts"}});
  line.append("span", {.classes = {"rank"}});
  line.append("span", {.classes = {"names"}});
  line.append("span", {.classes = {"wins"}, .icon = "crown"});
  line.append("span", {.classes = {"hits"}, .icon = "mine"});
  line.append("span", {.classes = {"outcome"}});
  line.append("span", {.classes = {"points"}});
  row.append("progress");
  row.on(ui::Event::click, [&session, index] {
    const world::Replica& replica = session.replica();
    if ((replica.game().race == proto::RaceStage::finished || may_watch_live(replica)) &&
        index < rows_of(replica).size())
      session.ask(proto::WatchTeam{rows_of(replica)[index].team}, {}, replica.game().id);
  });
}

void fill_standing(const Context& context, ui::Element& row, const world::Replica& replica,
                   const proto::Standing& standing, int rank) {
  const proto::GameInfo& game = replica.game();
  const double share = static_cast<double>(standing.revealed) / std::max(game.rules.safe_tiles(), 1);
  const bool won = standing.phase == Phase::won;
  const bool lost = standing.phase == Phase::lost;
  row.set_checked(standing.team == game.team);
  row.set_class("won", won);
  row.set_class("lost", lost);
  row.get(".rank").set_text(rank == 0 ? "–" : std::to_string(rank));
  row.get(".names").set_text(team_text(context, standing));
  for (const auto& [selector, count] : {std::pair(".wins", standing.wins), std::pair(".hits", standing.mines_hit)}) {
    row.get(selector).set_hidden(count == 0);
    row.get(selector).set_text(compact_count(context.texts, count));
  }
  row.get(".outcome")
      .set_text(won    ? precise_clock_text(context.texts, std::chrono::milliseconds(standing.elapsed_ms))
                : lost ? context.tr(standing.forfeit ? "race.forfeit" : "race.out")
                       : percent_text(context.texts, share));
  row.get(".points").set_hidden(standing.points == 0);
  row.get(".points").set_text(context.tr("race.points", {{"count", standing.points}}));
  row.get("progress").set_number(share);
  const gfx::Color color = team_color(replica, standing.team);
  row.get("progress").set_style(fmt::format("accent-color: #{:02x}{:02x}{:02x}", color.red, color.green, color.blue));
}

}  // namespace

void show_standings(const Context& context, ui::Element& list, session::Session& session) {
  const world::Replica& replica = session.replica();
  const std::vector<proto::Standing> rows = rows_of(replica);
  const std::size_t count = rows.size();
  while (list.children().size() < count) append_standing(list, session);
  while (list.children().size() > count) list.children().back()->remove();
  for (std::size_t index = 0; index < count; ++index)
    fill_standing(context, *list.children()[index], replica, rows[index], shown_rank(replica, rows[index]));
}

const proto::Standing* champion_of(const world::Replica& replica) {
  const auto found = std::find_if(replica.standings().begin(), replica.standings().end(),
                                  [](const auto& row) { return row.champion; });
  return found == replica.standings().end() ? nullptr : &*found;
}

bool may_watch_live(const world::Replica& replica) {
  const proto::PlayerInfo* me = replica.player(replica.me());
  const proto::Standing* own = me != nullptr ? replica.standing(me->team) : nullptr;
  return replica.room().options.watch_live && own != nullptr && is_over(own->phase);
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
