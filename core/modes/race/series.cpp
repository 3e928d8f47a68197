#include "core/modes/race/series.hpp"

#include <algorithm>
#include <array>

#include "core/modes/race/line_up.hpp"

namespace isosweep::core {
namespace {

// Places count from 1; 0 is a team that did not clear its board.
int points_for(int place) {
  constexpr std::array points{0, 5, 3, 2, 1};
  return points[std::min(static_cast<std::size_t>(place), points.size() - 1)];
}

}  // namespace

void award_points(Racers& racers, const std::vector<proto::Standing>& standings, int target) {
  for (const proto::Standing& standing : standings) {
    for (auto& [player, racer] : racers) racer.points += racer.team == standing.team ? points_for(standing.place) : 0;
  }
  const std::map<int, proto::Standing> teams = team_rows(racers);
  for (auto& entry : racers) {
    Racer& racer = entry.second;
    if (racer.team == 0) continue;
    const int points = teams.at(racer.team).points;
    const auto is_level = [&](const auto& other) { return other.first != racer.team && other.second.points >= points; };
    racer.champion = points >= target && std::none_of(teams.begin(), teams.end(), is_level);
  }
}

Racers for_the_next_race(Racers racers) {
  const bool is_decided =
      std::any_of(racers.begin(), racers.end(), [](const auto& entry) { return entry.second.champion; });
  for (auto& [player, racer] : racers) {
    if (is_decided) racer.points = 0;
    racer.champion = racer.ready = false;
  }
  return racers;
}

std::vector<PlayerId> not_ready(const Racers& racers, const Subscribers& present) {
  std::vector<PlayerId> players;
  for (const auto& client : present) {
    const auto racer = racers.find(client->info.id);
    if (!client->info.spectator && !client->info.bot && (racer == racers.end() || !racer->second.ready))
      players.push_back(client->info.id);
  }
  return players;
}

}  // namespace isosweep::core
