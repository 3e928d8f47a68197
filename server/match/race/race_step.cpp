#include "server/match/race/race_step.hpp"

#include "server/store/seq_records.hpp"

namespace isosweep::server {

bool RaceStep::changes_a_board() const {
  return std::any_of(boards.begin(), boards.end(), [](const auto& board) { return board.second.step.has_value(); });
}

bool RaceStep::writes_anything() const {
  const auto has_seqs = [](const auto& board) { return !board.second.seqs.all().empty(); };
  return line_up || start || changes_a_board() || std::any_of(boards.begin(), boards.end(), has_seqs);
}

proto::Seq RaceStep::seq_of(PlayerId player) const {
  proto::Seq highest = 0;
  for (const auto& [team, record] : boards) highest = std::max(highest, record.seqs.of(player));
  return highest;
}

void save_race_step(store::Database& database, const RaceStep& step) {
  if (step.line_up) store::save_racers(database, step.race, step.line_up->before, step.line_up->after);
  if (step.start) {
    store::mark_layout_whole(database, step.race, step.start->bbbv);
    for (const int team : step.start->teams) store::insert_team(database, step.race, team, step.start->tile);
  }
  for (const auto& [team, record] : step.boards) {
    store::save_seqs(database, record.room, record.seqs.all());
    if (!record.step) continue;
    store::save_step(database, store::team_key(step.race, team), record.rules.size, *record.step, record.changes,
                     record.team, record.clock);
  }
  if (step.start || step.changes_a_board()) store::save_race(database, step.race, step.status, step.clock);
}

}  // namespace isosweep::server
