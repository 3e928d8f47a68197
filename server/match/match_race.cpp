// How a match runs a race: its steps go through the same queue, and are timed by the same clock, as a single game's.

#include <spdlog/spdlog.h>

#include "proto/codec.hpp"
#include "server/match/match.hpp"

namespace isosweep::server {

void Match::time_race() {
  if (!race_) return;
  race_->keep_time(broadcaster_.subscribers(), tasks_.loop().now(), parts_.longest_race_absence);
  if (race_->stage() == proto::RaceStage::gathering) broadcaster_.show_standings();
  if (const auto due = next_chore()) chore_alarm_.set(*due);
}

std::optional<proto::Error> Match::watch_refusal(int team) const {
  if (!race_) return refusals::not_a_race();
  if (!is_over(phase()))
    return refusals::not_allowed(proto::Reason::not_over, "No team's board can be watched until every team is done.");
  if (!race_->board(team))
    return refusals::not_allowed(proto::Reason::no_such_team, fmt::format("Team {} was not in this race.", team));
  return std::nullopt;
}

// A start stays at the front of the queue while its layout is made.
void Match::take_race_order(const MadeLayout& made) {
  const QueuedOrder& front = *queue_.front<QueuedOrder>();
  const Subscribers& present = broadcaster_.subscribers();
  auto error = refusal(front.game, std::nullopt);
  if (!error) error = race_ ? race_->order_refusal(front, present) : refusals::not_a_race();
  if (error) return queue_.refuse_front(*error);
  note_payer(front.request);
  if (const auto start = race_->layout_wanted(); start && !made.layout && front.kind == QueuedOrder::Kind::start) {
    return make_layout(*start);
  }
  const auto order = queue_.pop<QueuedOrder>();
  take_race_step({}, order.request, [&](const store::ClockRecord& clock) -> Race::Drafted {
    if (order.kind == QueuedOrder::Kind::choose_team) return race_->draft_choice(order, present, clock);
    if (order.kind == QueuedOrder::Kind::end) return race_->draft_end(clock);
    return race_->draft_start(made, present, clock,
                              [this] { return parts_.boards.reserve_memory(payer_address(), live_->rules().size); });
  });
}

void Match::take_race_moves(const std::vector<QueuedMove>& moves) {
  take_race_step(moves, {}, [&](const store::ClockRecord& clock) {
    return race_->draft_moves(moves, clock, std::chrono::seconds(room_.freeze_seconds));
  });
}

void Match::take_race_chores() {
  take_race_step({}, {},
                 [this](const store::ClockRecord& clock) { return race_->draft_chores(tasks_.loop().now(), clock); });
}

void Match::take_race_step(std::vector<QueuedMove> moves, const PendingRequest& order,
                           const std::function<Race::Drafted(const store::ClockRecord&)>& draft) {
  const auto metered = meter();
  SavingRaceStep saving{std::move(moves), order, nullptr};
  std::optional<proto::Error> refused;
  const auto failure = failure_of("A race's step", [&] {
    Race::Drafted drafted = draft(timekeeper_.reading_for_step());
    if (auto* step = std::get_if<RaceStep>(&drafted)) {
      saving.step = std::make_shared<const RaceStep>(std::move(*step));
    } else {
      refused = std::get<proto::Error>(std::move(drafted));
    }
  });
  if (!saving.step) return abandon_race_step(saving, failure ? *failure : *refused);
  if (!saving.step->writes_anything()) return finish_race_step(saving);

  const auto job = [step = saving.step](store::Database& database) { save_race_step(database, *step); };
  state_ = std::move(saving);
  tasks_.save(job, [this](bool committed) {
    const SavingRaceStep saved = std::get<SavingRaceStep>(std::move(state_));
    if (committed) {
      finish_race_step(saved);
    } else {
      abandon_race_step(saved, refusals::storage_failed());
    }
    work_through_queue();
  });
}

void Match::finish_race_step(const SavingRaceStep& saved) {
  const auto metered = meter();
  const RaceStep& step = *saved.step;
  const proto::RaceStage stage = race_->stage();
  rest({});
  bool progress = false;
  bool turning_point = step.line_up.has_value();
  for (const auto& [team, record] : step.boards) {
    for (const auto& [player, seq] : record.seqs.all()) saved_seqs_.raise(player, seq);
    if (!record.step) continue;
    const game::PublicView before = race_->boards().at(team)->view;
    progress =
        progress || record.changes.status.revealed != before.status().revealed || !record.changes.mine_hits.empty();
    turning_point = turning_point || record.changes.status.phase != before.status().phase;
    parts_.advisor.report_hits(tasks_, payer_address(), broadcaster_, before, record.changes,
                               [this, game = shown().id] { return shown().id == game; });
    parts_.counters.moves += saved.moves.size();
  }

  race_->commit(step, saved.moves);
  for (const auto& [team, record] : step.boards) {
    if (record.step) broadcaster_.show_changes(record.changes, team);
  }
  if (race_->stage() != stage) {
    time_race();
    broadcaster_.show_race_stage();
    spdlog::info("Room {}'s race, game {}, is at the stage {}", room_.name, shown().id, proto::name_of(race_->stage()));
    if (is_over(phase())) ++(phase() == Phase::won ? parts_.counters.games_won : parts_.counters.games_lost);
  } else if (turning_point) {
    broadcaster_.show_teams();
  } else if (progress) {
    broadcaster_.show_standings();
  }
  if (!saved.moves.empty()) answer_moves(saved.moves, step.boards.begin()->second);
  saved.order.accept();
}

void Match::abandon_race_step(const SavingRaceStep& saving, const proto::Error& error) {
  rest(chore_retry_interval);
  race_->roll_back();
  for (const QueuedMove& move : saving.moves) move.request.refuse(error);
  saving.order.refuse(error);
}

}  // namespace isosweep::server
