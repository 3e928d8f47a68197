// What a race shows to whom.

#include "server/match/race/race.hpp"

namespace isosweep::server {

std::map<int, sync::PublicGame*> Race::boards() const {
  std::map<int, sync::PublicGame*> shown;
  for (const auto& [team, entry] : teams_) shown[team] = &entry.game->shown();
  return shown;
}

int Race::best_team() const {
  const auto rank = [](const auto& entry) {
    const game::Status& status = entry.second.game->status();
    return std::pair(-status.revealed, status.stepped_at);
  };
  const auto is_ahead = [&](const auto& a, const auto& b) { return rank(a) < rank(b); };
  return std::min_element(teams_.begin(), teams_.end(), is_ahead)->first;
}

Seat Race::seat_of(PlayerId player, bool spectator) const {
  const int team = spectator ? 0 : team_of(racers_, player);
  if (teams_.empty()) return {.team = team, .circle = team != 0 ? team : -std::int64_t{player}};
  if (board(team)) return {team, team, team};
  const int watched = is_over(status_.phase) ? best_team() : 0;
  return {0, watched, watched};
}

proto::GameInfo Race::describe(int team, const sync::PublicGame& board, game::TimePoint clock, Instant now) const {
  proto::GameInfo info = team != 0 ? board.info(clock)
                                   : proto::GameInfo{.id = board.id,
                                                     .rules = blank_.rules,
                                                     .phase = status_.phase,
                                                     .elapsed_ms = status_.elapsed(clock).count(),
                                                     .paused = board.clock_stopped && status_.phase == Phase::playing,
                                                     .practice = blank_.practice};
  info.race = stage();
  info.team = team;
  if (info.race == proto::RaceStage::countdown && opens_at_ > now) {
    info.countdown_ms = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(*opens_at_ - now).count());
  }
  return info;
}

std::vector<proto::Standing> Race::standings(const Subscribers& present, game::TimePoint clock) const {
  if (teams_.empty()) return gathering_rows(racers_, present);
  std::vector<proto::Standing> rows;
  for (auto& [team, row] : team_rows(racers_)) {
    if (const LiveGame* game = board(team)) {
      const game::Status& status = game->status();
      row.revealed = status.revealed;
      row.mines_hit = status.mines_hit;
      row.phase = status.phase;
      row.elapsed_ms = status.elapsed(clock).count();
      row.forfeit = status.phase == Phase::lost && status.mines_hit < blank_.rules.lives;
    }
    rows.push_back(std::move(row));
  }
  // Those who have cleared the board by their times, then those who still may, then the rest.
  const auto rank = [](const proto::Standing& row) {
    return std::tuple(row.phase == Phase::lost, -row.revealed, row.phase == Phase::won ? row.elapsed_ms : 0);
  };
  std::stable_sort(rows.begin(), rows.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  for (std::size_t index = 0; index < rows.size() && rows[index].phase == Phase::won; ++index) {
    const bool tied = index > 0 && rank(rows[index - 1]) == rank(rows[index]);
    rows[index].place = tied ? rows[index - 1].place : static_cast<int>(index) + 1;
  }
  return rows;
}

}  // namespace isosweep::server
