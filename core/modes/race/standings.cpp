#include "core/modes/race/standings.hpp"

namespace isosweep::core {

std::vector<proto::Standing> standings_of(const Racers& racers, const std::map<int, game::Status>& boards, int lives,
                                          game::TimePoint clock) {
  std::vector<proto::Standing> rows;
  for (auto& [team, row] : team_rows(racers)) {
    if (const auto found = boards.find(team); found != boards.end()) {
      const game::Status& status = found->second;
      row.revealed = status.revealed;
      row.mines_hit = status.mines_hit;
      row.phase = status.phase;
      row.elapsed_ms = status.elapsed(clock).count();
      row.forfeit = status.phase == Phase::lost && status.mines_hit < lives;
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

}  // namespace isosweep::core
