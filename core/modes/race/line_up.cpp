#include "core/modes/race/line_up.hpp"

#include <utility>

#include "core/contest/ranking.hpp"

namespace isosweep::core {
namespace {

// A player's wins are forgotten once they have not raced for this long.
constexpr std::chrono::hours race_evening{6};
// A line-up that grows past this forgets the teams and wins of those who have left.
constexpr std::size_t most_racers_with_absentees = 256;

using Entrants = std::vector<const proto::PlayerInfo*>;

Entrants entrants_among(const Subscribers& present) {
  Entrants entrants;
  for (const auto& client : present) {
    if (!client->info.spectator) entrants.push_back(&client->info);
  }
  return entrants;
}

// Those who were left out, by how long ago they raced, and then the rest in the order they came.
Entrants waiting_for_a_team(const Racers& racers, Entrants entrants) {
  std::erase_if(entrants, [&](const auto* player) { return racers.at(player->id).team != 0; });
  const auto rank = [&](const proto::PlayerInfo* player) {
    const Racer& racer = racers.at(player->id);
    return std::pair(!racer.left_out, racer.left_out ? racer.raced_at : game::TimePoint{});
  };
  std::stable_sort(entrants.begin(), entrants.end(), [&](const auto* a, const auto* b) { return rank(a) < rank(b); });
  return entrants;
}

// Those who race alone, the first to give way last: bots, and then each team's number in turn as `rotation` grows.
Entrants able_to_give_way(const Racers& racers, Entrants entrants, std::size_t rotation) {
  std::map<int, int> sizes;
  for (const auto& [player, racer] : racers) ++sizes[racer.team];
  std::erase_if(entrants, [&](const auto* player) {
    const Racer& racer = racers.at(player->id);
    return racer.team == 0 || racer.left_out || sizes[racer.team] > 1;
  });
  const auto rank = [&](const proto::PlayerInfo* player) {
    const auto number = static_cast<std::size_t>(racers.at(player->id).team - 1);
    return std::pair(player->bot, (number + rotation) % max_race_teams);
  };
  std::sort(entrants.begin(), entrants.end(), [&](const auto* a, const auto* b) { return rank(a) < rank(b); });
  return entrants;
}

}  // namespace

int team_of(const Racers& racers, PlayerId player) {
  const auto found = racers.find(player);
  return found == racers.end() ? 0 : found->second.team;
}

Racers racers_present(const Racers& racers, const Subscribers& present) {
  Racers here;
  for (const auto& client : present) {
    const auto found = racers.find(client->info.id);
    if (found != racers.end() && !client->info.spectator) here.insert(*found).first->second.name = client->info.name;
  }
  return here;
}

std::set<int> teams_present(const Racers& racers, const Subscribers& present) {
  std::set<int> teams;
  for (const auto& client : present) {
    if (!client->info.spectator) teams.insert(team_of(racers, client->info.id));
  }
  teams.erase(0);
  return teams;
}

Racers tidy_line_up(Racers racers, const Subscribers& present, game::TimePoint now) {
  if (racers.size() > most_racers_with_absentees) racers = racers_present(racers, present);
  for (auto& [player, racer] : racers) {
    if (now - racer.raced_at > race_evening) racer.wins = racer.points = 0;
  }
  std::erase_if(racers, [](const auto& entry) {
    return entry.second.team == 0 && entry.second.wins == 0 && entry.second.points == 0 && !entry.second.left_out &&
           !entry.second.ready;
  });
  return racers;
}

Racers noting_latecomers(Racers racers, const Subscribers& present) {
  for (const proto::PlayerInfo* player : entrants_among(present)) {
    if (!player->bot && team_of(racers, player->id) == 0) racers[player->id].left_out = true;
  }
  return racers;
}

Racers starting_line_up(Racers racers, const Subscribers& present, GameId race, game::TimePoint now) {
  racers = tidy_line_up(std::move(racers), present, now);
  const Racers here = racers_present(racers, present);
  for (auto& [player, racer] : racers) {
    racer.ready = false;
    if (here.contains(player)) continue;
    racer.team = 0;
    racer.left_out = false;
  }
  const Entrants entrants = entrants_among(present);
  for (const proto::PlayerInfo* player : entrants) racers[player->id].name = player->name;

  const Entrants waiting = waiting_for_a_team(racers, entrants);
  Entrants alone = able_to_give_way(racers, entrants, race * waiting.size());
  const std::set<int> taken = teams_present(racers, present);
  int next = 1;
  for (const proto::PlayerInfo* player : waiting) {
    Racer& racer = racers.at(player->id);
    while (taken.contains(next)) ++next;
    if (next <= max_race_teams) {
      racer.team = next++;
    } else if (racer.left_out && !alone.empty()) {
      racer.team = std::exchange(racers.at(alone.back()->id).team, 0);
      alone.pop_back();
    }
  }
  for (const proto::PlayerInfo* player : entrants) {
    Racer& racer = racers.at(player->id);
    racer.left_out = racer.team == 0 && !player->bot;
    if (racer.team != 0) racer.raced_at = now;
  }
  return racers;
}

std::map<int, proto::Standing> team_rows(const Racers& racers) {
  std::map<int, proto::Standing> rows;
  std::map<int, Team> members;
  for (const auto& [player, racer] : racers) {
    if (racer.team == 0) continue;
    proto::Standing& row = rows[racer.team];
    row.team = racer.team;
    row.wins = std::max(row.wins, racer.wins);
    row.points = std::max(row.points, racer.points);
    row.champion = row.champion || racer.champion;
    members[racer.team][player] = {player, racer.name};
  }
  for (auto& [team, row] : rows) row.names = team_label(members[team]);
  return rows;
}

std::vector<proto::Standing> gathering_rows(const Racers& racers, const Subscribers& present) {
  const Racers here = racers_present(racers, present);
  std::vector<proto::Standing> rows;
  for (auto& [team, row] : team_rows(here)) rows.push_back(std::move(row));
  const auto teams = std::ssize(rows);
  for (const auto& [player, racer] : here) {
    if (racer.team == 0 && racer.wins + racer.points > 0)
      rows.push_back({.names = racer.name, .wins = racer.wins, .points = racer.points});
  }
  std::stable_sort(rows.begin() + teams, rows.end(), [](const auto& a, const auto& b) { return a.wins > b.wins; });
  rows.resize(std::min<std::size_t>(rows.size(), max_race_teams));
  return rows;
}

}  // namespace isosweep::core
