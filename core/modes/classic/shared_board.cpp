#include "core/modes/classic/shared_board.hpp"

#include "core/contest/ranking.hpp"

namespace isosweep::core {

SharedBoard::SharedBoard(GameRecord record, std::unique_ptr<Reservation> memory)
    : Contest(record), clock_(record.clock), board_(std::move(record), std::move(memory)) {}

std::optional<proto::Error> SharedBoard::move_refusal(const QueuedMove& /*move*/) const {
  if (status().phase != Phase::generating) return std::nullopt;
  return refusals::not_allowed(proto::Reason::still_generating, "The board is still being generated.");
}

std::optional<Instant> SharedBoard::next_automatic_step() const {
  const bool wanted =
      board_.flooding() || board_.opening_owed() || (status().phase == Phase::playing && has_automatic_moves());
  return wanted ? std::optional(Instant{}) : std::nullopt;
}

std::variant<Draft, proto::Error> SharedBoard::draft(const StepInput& input) {
  std::vector<QueuedMove>& moves = input.moves;
  if (const auto tile = board_.opening_owed()) {
    moves.insert(moves.begin(), automatic_reveal(*tile));
  } else if (status().phase == Phase::playing && has_automatic_moves()) {
    const std::vector<QueuedMove> own = automatic_moves();
    moves.insert(moves.begin(), own.begin(), own.end());
  }
  return draft_moves(input);
}

Draft SharedBoard::draft_moves(const StepInput& input) {
  const std::chrono::seconds freeze(input.options.freeze_seconds);
  Draft draft{.game = id(), .rules = rules(), .clock = input.clock, .status = status(), .made = input.made};
  const BoardStep& step = draft.boards.emplace_back(board_.draft(input.moves, input.made, input.clock.time, freeze));
  if (!step.step) return draft;
  draft.status = step.changes.status;
  if (!is_over(draft.status.phase)) return draft;

  const Team& team = step.checkpoint.value().team;
  draft.ranking = Ranking{ranking_of(rules()), static_cast<int>(team.size())};
  if (draft.status.phase == Phase::won && !why_unranked(shown(), draft.status, team, input.clock.stopped)) {
    draft.ranking->entry = proto::BestTime{game::outcome_of(draft.status).elapsed.count(), team_label(team), true};
  }
  return draft;
}

void SharedBoard::commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& best_times,
                         Broadcaster& broadcaster) {
  const BoardStep& step = draft.boards.front();
  board_.commit(step, moves, draft.made.bbbv);
  if (!step.step) return;
  clock_ = draft.clock;
  follow_step(step.changes, moves);
  if (is_over(status().phase)) conclude(best_times);
  broadcaster.show_changes(step.changes);
}

Draft SharedBoard::draft_checkpoint(const ClockRecord& clock) const {
  Draft draft{.game = id(), .rules = rules(), .clock = clock, .status = status()};
  board_.add_checkpoint(draft);
  return draft;
}

std::optional<Ranking> SharedBoard::ranking() const {
  return Ranking{ranking_of(rules()), static_cast<int>(board_.team().size())};
}

void SharedBoard::conclude(const BestTimes& best_times) {
  proto::Result result = board_.result();
  result.preset = preset_of(rules());
  result.best_times = best_times;
  // An earlier version may have ranked what this one would not.
  const bool listed =
      std::any_of(best_times.begin(), best_times.end(), [](const auto& time) { return time.this_game; });
  if (result.won && !listed) result.unranked = why_unranked(shown(), status(), board_.team(), clock_.stopped);
  complete_result(result);
  board_.shown().result = std::make_shared<const proto::Result>(std::move(result));
}

}  // namespace isosweep::core
