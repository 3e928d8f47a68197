#include "server/match/race/line_up.hpp"

#include "server/match/ranking.hpp"

namespace isosweep::server {

int team_of(const store::Racers& racers, PlayerId player) {
  const auto found = racers.find(player);
  return found == racers.end() ? 0 : found->second.team;
}

store::Racers racers_present(const store::Racers& racers, const Subscribers& present) {
  store::Racers here;
  for (const auto& client : present) {
    const auto found = racers.find(client->info.id);
    if (found != racers.end() && !client->info.spectator) here.insert(*found).first->second.name = client->info.name;
  }
  return here;
}

std::set<int> teams_present(const store::Racers& racers, const Subscribers& present) {
  std::set<int> teams;
  for (const auto& client : present) {
    if (!client->info.spectator) teams.insert(team_of(racers, client->info.id));
  }
  teams.erase(0);
  return teams;
}

store::Racers tidy_line_up(store::Racers racers, const Subscribers& present, game::TimePoint now) {
  if (racers.size() > most_racers_with_absentees) racers = racers_present(racers, present);
  for (auto& [player, racer] : racers) {
    if (now - racer.raced_at > race_evening) racer.wins = 0;
  }
  std::erase_if(racers, [](const auto& entry) { return entry.second.team == 0 && entry.second.wins == 0; });
  return racers;
}

store::Racers starting_line_up(store::Racers racers, const Subscribers& present, game::TimePoint now) {
  racers = tidy_line_up(std::move(racers), present, now);
  const std::set<int> taken = teams_present(racers, present);
  for (auto& [player, racer] : racers) {
    if (!taken.contains(racer.team)) racer.team = 0;
  }
  int next = 1;
  for (const auto& client : present) {
    const proto::PlayerInfo& player = client->info;
    if (player.spectator) continue;
    while (taken.contains(next)) ++next;
    if (team_of(racers, player.id) == 0 && next <= max_race_teams) racers[player.id].team = next++;
    if (const auto racer = racers.find(player.id); racer != racers.end()) racer->second.name = player.name;
  }
  for (auto& [player, racer] : racers) {
    if (racer.team != 0) racer.raced_at = now;
  }
  return racers;
}

std::map<int, proto::Standing> team_rows(const store::Racers& racers) {
  std::map<int, proto::Standing> rows;
  std::map<int, store::Team> members;
  for (const auto& [player, racer] : racers) {
    if (racer.team == 0) continue;
    proto::Standing& row = rows[racer.team];
    row.team = racer.team;
    row.wins = std::max(row.wins, racer.wins);
    members[racer.team][player] = {player, racer.name};
  }
  for (auto& [team, row] : rows) row.names = team_label(members[team]);
  return rows;
}

}  // namespace isosweep::server
