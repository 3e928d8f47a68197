#include "server/match/step_record.hpp"

#include "server/match/ranking.hpp"
#include "server/store/seq_records.hpp"

namespace isosweep::server {

std::optional<proto::Error> StepRecord::refusal(std::size_t move) const {
  if (std::binary_search(changes.frozen_commands.begin(), changes.frozen_commands.end(), move)) {
    return proto::Error{proto::ErrorCode::frozen,
                        rules.mode == Mode::expedition
                            ? "You, or someone at your address, hit a mine. Wait for the freeze to end."
                            : "You hit a mine, and cannot move for a few seconds."};
  }
  if (std::binary_search(changes.out_of_reach.begin(), changes.out_of_reach.end(), move)) {
    return proto::Error{proto::ErrorCode::out_of_reach,
                        "In an expedition, only tiles that touch a revealed number can be opened or flagged."};
  }
  return std::nullopt;
}

std::vector<store::BestTimeRecord> save_step_record(store::Database& database, const StepRecord& record) {
  const store::GameKey key = store::game_key(record.room, record.game);
  if (record.only_logged) {
    store::log_step(database, key, *record.step, record.changes.status, record.seqs.all());
    return {};
  }
  store::save_seqs(database, record.room, record.seqs.all());
  if (!record.step) return {};

  if (record.bbbv > 0) store::mark_layout_whole(database, key, record.bbbv);
  store::save_step(database, key, record.rules.size, *record.step, record.state ? *record.state : record.changes,
                   record.team, record.clock);

  const game::Status& status = record.changes.status;
  if (!is_over(status.phase)) return {};
  const std::string preset = ranking_of(record.rules);
  const auto team_size = static_cast<int>(record.team.size());
  if (status.phase == Phase::won && !record.practice &&
      !why_unranked(record.rules, status, record.team, record.clock.stopped)) {
    store::offer_best_time(
        database, preset, team_size,
        {game::outcome_of(status).elapsed, key, record.is_public ? team_label(record.team) : "", record.address});
  }
  return store::load_best_times(database, preset, team_size);
}

}  // namespace isosweep::server
