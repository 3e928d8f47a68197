#include <spdlog/spdlog.h>

#include <utility>

#include "proto/codec.hpp"
#include "server/rooms/advisor.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/refusals.hpp"

namespace isosweep::rooms {
namespace {

constexpr std::chrono::milliseconds flood_retry_interval{500};
// Each verdict copies a part of the board on the room's thread.
constexpr std::size_t max_verdicts_per_step = 4;

// All that one step writes.
struct StepRecord {
  store::GameKey key = 0;
  BoardSize size;
  game::Step step;
  game::Changes changes;
  store::Team team{};  // those whose scores changed; at the end of the game, everyone who played
  int bbbv = 0;        // only with the step that brings the layout
  std::string_view preset{};
  bool is_public = false;
};

// Returns the best times that a game which has just ended is shown beside.
std::vector<store::BestTimeRecord> save_step_record(store::Database& database, const StepRecord& record) {
  if (record.bbbv > 0) store::mark_layout_whole(database, record.key, record.bbbv);
  store::save_step(database, record.key, record.size, record.step, record.changes, record.team);
  if (!is_over(record.changes.status.phase) || record.preset.empty()) return {};
  const auto team_size = static_cast<int>(record.team.size());
  if (const auto time = best_time_of(record.key, record.changes.status, record.team, record.is_public)) {
    store::offer_best_time(database, record.preset, team_size, *time);
  }
  return store::load_best_times(database, record.preset, team_size);
}

store::Team team_for_step(const store::Team& known, const game::Changes& changes,
                          const std::vector<Match::Order>& moves) {
  store::Team team = is_over(changes.status.phase) ? known : store::Team();
  for (const game::Player& player : changes.players) {
    const auto found = known.find(player.id);
    team[player.id] = found == known.end() ? game::ReplayPlayer{} : found->second;
  }
  for (const Match::Order& move : moves) {
    if (const auto entry = team.find(move.player.id); entry != team.end()) {
      entry->second = {move.player.id, move.player.name, move.player.bot || entry->second.bot};
    }
  }
  return team;
}

}  // namespace

void Match::work_through_queue() {
  // While a layout is made for a first reveal, everything behind that reveal waits.
  while (!saving_ && (!layout_job_ || phase() != Phase::ready)) {
    if (!queue_.empty() && std::holds_alternative<proto::Settings>(queue_.front().what)) {
      const Order order = take_order();
      if (const auto error = refusal(order.game, std::nullopt)) {
        order.ticket.refuse(*error);
      } else {
        start_game(order);
      }
    } else if (auto moves = take_moves(); !moves.empty() || (flood_due_ && live_->game.flooding())) {
      take_step(std::move(moves));
    } else if (queue_.empty()) {
      return;
    }
  }
}

// Takes the moves at the front of the queue, and answers those that need no step.
std::vector<Match::Order> Match::take_moves() {
  std::vector<Order> moves;
  while (!queue_.empty() && moves.size() < max_commands_per_step) {
    const auto* command = std::get_if<game::Command>(&queue_.front().what);
    if (!command) break;
    const bool needs_layout = command->action == game::Action::reveal && !live_->game.has_layout() && !made_.layout;
    if (const auto error = refusal(queue_.front().game, command->tile)) {
      take_order().ticket.refuse(*error);
    } else if (phase() == Phase::generating && !made_.layout) {
      take_order().ticket.refuse(refusals::not_allowed("The board is still being generated."));
    } else if (needs_layout && !moves.empty()) {
      break;
    } else if (is_over(phase()) || (needs_layout && shown().view.cell(command->tile) != Cell::covered)) {
      broadcaster_.accept(take_order().ticket);
    } else if (needs_layout) {
      make_layout(command->tile);
      break;
    } else {
      moves.push_back(take_order());
    }
  }
  return moves;
}

void Match::take_step(std::vector<Order> moves) {
  game::Step step{.time = tasks_.loop().wall_time(), .freeze = std::chrono::seconds(room_.freeze_seconds)};
  for (const Order& move : moves) step.commands.push_back(std::get<game::Command>(move.what));
  const MadeLayout made = std::exchange(made_, {});
  const bool was_flooding = live_->game.flooding();
  game::Changes changes = live_->game.draft(step, made.layout);
  if (changes.chunks.empty() && changes.players.empty() && !was_flooding) {
    live_->game.roll_back();
    return answer_moves(moves, changes);
  }

  saving_ = true;
  flood_due_ = false;
  store::Team team = team_for_step(live_->team, changes, moves);
  const auto record = std::make_shared<const StepRecord>(
      StepRecord{key(), shown().view.rules().size, std::move(step), std::move(changes), std::move(team), made.bbbv,
                 live_->preset(), room_.listed && room_.password_hash.empty()});
  tasks_.save([record](store::Database& database) { return save_step_record(database, *record); },
              [this, record, moves = std::move(moves)](const auto& best_times) {
                saving_ = false;
                if (best_times) {
                  if (record->bbbv > 0) live_->bbbv = record->bbbv;
                  for (const auto& [id, player] : record->team) live_->enlist(player);
                  finish_step(record->step, record->changes, moves, *best_times);
                } else {
                  abandon_step(moves);
                }
                work_through_queue();
              });
}

void Match::finish_step(const game::Step& step, const game::Changes& changes, const std::vector<Order>& moves,
                        const std::vector<store::BestTimeRecord>& best_times) {
  // Before the commit, while the view still shows what the players saw.
  report_hits(step, changes);
  live_->game.commit();
  live_->shown.progress = 0;
  Counters& counters = tasks_.services().counters;
  counters.moves += moves.size();
  if (is_over(phase())) {
    live_->conclude(key(), best_times);
    ++(phase() == Phase::won ? counters.games_won : counters.games_lost);
    spdlog::info("Room {} {} game {}", room_.name, proto::name_of(phase()), shown().id);
  }
  broadcaster_.show_changes(changes);
  answer_moves(moves, changes);
  if (live_->game.flooding()) flood_alarm_.set_after(broadcaster_.tick() / 2);
}

void Match::answer_moves(const std::vector<Order>& moves, const game::Changes& changes) {
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Order& move = moves[index];
    if (std::binary_search(changes.frozen_commands.begin(), changes.frozen_commands.end(), index)) {
      move.ticket.refuse({proto::ErrorCode::frozen, "You hit a mine, and cannot move for a few seconds."});
      continue;
    }
    if (const auto member = move.hint ? move.ticket.member() : nullptr) broadcaster_.tell(*member, *move.hint);
    broadcaster_.accept(move.ticket);
  }
}

void Match::abandon_step(const std::vector<Order>& moves) {
  live_->game.roll_back();
  for (const Order& move : moves) move.ticket.refuse(refusals::storage_failed());
  if (live_->game.flooding()) flood_alarm_.set_after(flood_retry_interval);
  if (phase() == Phase::generating) {
    broadcaster_.announce(proto::Notice{proto::NoticeTopic::generation_failed, refusals::storage_failed().message});
    fall_back();
  }
}

void Match::report_hits(const game::Step& step, const game::Changes& changes) {
  const auto frozen_ms = static_cast<int>(std::chrono::milliseconds(step.freeze).count());
  // A hit that costs the team a life concerns everyone, however far away.
  const auto place_of = [limited = shown().view.rules().lives > 0](PlayerTile hit) {
    return limited ? std::nullopt : std::optional(hit);
  };
  std::size_t judged = 0;
  for (const PlayerTile hit : changes.mine_hits) {
    broadcaster_.announce(proto::MineHit{hit.player, hit.tile, frozen_ms}, place_of(hit));
    if (judged++ >= max_verdicts_per_step) continue;
    judge_scene(tasks_, capture_scene(shown().view, hit),
                [this, game = shown().id, place = place_of(hit)](const proto::Verdict& verdict) {
                  if (shown().id == game) broadcaster_.announce(verdict, place);
                });
  }
}

}  // namespace isosweep::rooms
