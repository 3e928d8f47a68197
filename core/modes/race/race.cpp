#include "core/modes/race/race.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/contest/ranking.hpp"
#include "core/modes/race/series.hpp"
#include "core/modes/race/standings.hpp"

namespace isosweep::core {
namespace {

using proto::RaceStage;

// For a layout that was given without a start: the 0 that is nearest the middle, or failing that the nearest safe tile.
TilePos choose_race_start(const GameRecord& record) {
  const TilePos middle{record.rules.size.width / 2, record.rules.size.height / 2};
  if (!record.layout) return middle;
  const auto rank = [&](TilePos tile) {
    return std::tuple(record.layout->is_mine(tile), record.layout->adjacent_mines(tile) > 0,
                      std::abs(tile.x - middle.x) + std::abs(tile.y - middle.y));
  };
  TilePos best = middle;
  for_each_tile(record.rules.size.rect(), [&](TilePos tile) {
    if (rank(tile) < rank(best)) best = tile;
  });
  return best;
}

// A race that started without lives goes on without them, even if the room's option has changed since.
std::chrono::seconds cost_of_a_mine(const Rules& rules, const proto::RoomOptionValues& options) {
  constexpr int usual_seconds = 10;
  if (rules.lives > 0) return std::chrono::seconds(options.freeze_seconds);
  return std::chrono::seconds(options.mine_seconds > 0 ? options.mine_seconds : usual_seconds);
}

proto::Error race_not_started() {
  return refusals::not_allowed(proto::Reason::race_not_started, "The race has not started yet.");
}

}  // namespace

Race::Race(GameRecord record, std::vector<std::unique_ptr<Reservation>> memory)
    : Contest(record),
      blank_{.id = record.id,
             .rules = record.rules,
             .asked_by = record.asked_by,
             .layout = record.layout,
             .bbbv = record.bbbv,
             .start = record.start ? *record.start : choose_race_start(record),
             .practice = record.practice},
      clock_(record.clock),
      status_(record.snapshot.status),
      racers_(std::move(record.racers)),
      memory_(std::move(memory.front())),
      covered_(record.rules),
      covered_view_(record.id, covered_.view()) {
  for (GameRecord& team : record.team_boards) {
    if (!team.start) throw Damaged("a team's board has no start");
    blank_.start = team.start;
    // The whole is saved with checkpoints, so a board's log may be ahead of it.
    status_.revealed = std::max(status_.revealed, team.snapshot.status.revealed);
    status_.stepped_at = std::max(status_.stepped_at, team.snapshot.status.stepped_at);
    if (team.clock.time > clock_.time) clock_ = team.clock;
    team.layout = blank_.layout;
    TeamBoard& entry = teams_[team.team_number];
    entry.board = std::make_unique<LiveBoard>(std::move(team), std::move(memory.at(teams_.size())));
  }
  if (teams_.empty() && status_.phase != Phase::ready) throw Damaged("a saved race has no teams");
  publish_results();
}

RaceStage Race::stage() const {
  if (teams_.empty()) return RaceStage::gathering;
  if (status_.phase == Phase::ready) return RaceStage::countdown;
  return is_over(status_.phase) ? RaceStage::finished : RaceStage::running;
}

const LiveBoard* Race::board(int team) const {
  const auto found = teams_.find(team);
  return found == teams_.end() ? nullptr : found->second.board.get();
}

// What it shows to whom.

std::map<int, sync::PublicGame*> Race::boards() {
  std::map<int, sync::PublicGame*> all{{0, &covered_view_}};
  for (const auto& [team, entry] : teams_) all[team] = &entry.board->shown();
  return all;
}

int Race::best_team() const {
  const auto rank = [](const auto& entry) {
    const game::Status& status = entry.second.board->status();
    return std::pair(-status.revealed, status.stepped_at);
  };
  const auto is_ahead = [&](const auto& a, const auto& b) { return rank(a) < rank(b); };
  return std::min_element(teams_.begin(), teams_.end(), is_ahead)->first;
}

Seat Race::seat_of(PlayerId player, bool spectator) const {
  const int team = spectator ? 0 : team_of(racers_, player);
  if (teams_.empty()) {
    const auto racer = racers_.find(player);
    return {.team = team,
            .audience = team != 0 ? team : -std::int64_t{player},
            .ready = !spectator && racer != racers_.end() && racer->second.ready};
  }
  if (board(team)) return {team, team, team};
  const int watched = is_over(status_.phase) ? best_team() : 0;
  return {0, watched, watched};
}

proto::GameInfo Race::describe(int team, const sync::PublicGame& board, game::TimePoint clock, Instant now) const {
  proto::GameInfo info = team != 0 ? board.info(clock)
                                   : proto::GameInfo{.id = id(),
                                                     .rules = rules(),
                                                     .phase = status_.phase,
                                                     .elapsed_ms = status_.elapsed(clock).count(),
                                                     .paused = board.clock_stopped && status_.phase == Phase::playing,
                                                     .practice = blank_.practice};
  info.race = stage();
  info.team = team;
  if (info.race == RaceStage::countdown && opens_at_ > now) {
    info.countdown_ms = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(*opens_at_ - now).count());
  }
  return info;
}

std::optional<std::vector<proto::Standing>> Race::standings(const Subscribers& present, game::TimePoint clock) const {
  if (teams_.empty()) return gathering_rows(racers_, present);
  std::map<int, game::Status> statuses;
  for (const auto& [team, entry] : teams_) statuses[team] = entry.board->status();
  return standings_of(racers_, statuses, teams_.begin()->second.board->rules().lives, clock);
}

// A result tells of the mines, so a team that is done waits for it until all are.
void Race::publish_results() {
  const bool secret = !is_over(status_.phase);
  for (const auto& [team, entry] : teams_) {
    sync::PublicGame& view = entry.board->shown();
    view.mines_hidden = secret;
    if (secret || view.result) continue;
    proto::Result result = entry.board->result();
    if (result.won) result.unranked = why_unranked(view, entry.board->status(), entry.board->team(), {});
    view.result = std::make_shared<const proto::Result>(std::move(result));
  }
}

// Refusals.

std::optional<proto::Error> Race::move_refusal(const QueuedMove& move) const {
  const PlayerId player = move.player.id;
  if (status_.phase == Phase::ready) return race_not_started();
  if (board_of(player)) return std::nullopt;
  return refusals::not_allowed(proto::Reason::not_in_race, "This race started without you. You can join the next one.");
}

std::optional<proto::Error> Race::order_refusal(const QueuedOrder& order, const Subscribers& present,
                                                Instant now) const {
  if (stage() == RaceStage::finished) return refusals::not_allowed(proto::Reason::race_over, "This race is over.");
  const bool gathering = stage() == RaceStage::gathering;
  if (order.kind == QueuedOrder::Kind::end) return gathering ? std::optional(race_not_started()) : std::nullopt;
  if (!gathering) return refusals::not_allowed(proto::Reason::race_started, "The race has started already.");
  const auto only_watches = [](const auto& client) { return client->info.spectator; };
  if (order.kind == QueuedOrder::Kind::start && std::all_of(present.begin(), present.end(), only_watches)) {
    return refusals::not_allowed(proto::Reason::nobody_to_race, "Nobody is here to race.");
  }
  if (order.kind != QueuedOrder::Kind::start || order.by_host) return std::nullopt;
  if (!may_start_at_) return refusals::not_allowed(proto::Reason::not_all_ready, "Not everyone is ready yet.");
  if (now >= *may_start_at_ || not_ready(racers_, present).empty()) return std::nullopt;
  return refusals::not_allowed(proto::Reason::host_has_time,
                               fmt::format("The host has {} seconds to get ready.", proto::host_patience.count()));
}

// Nobody is sent off alone by saying that they are ready.
bool Race::starts(const QueuedOrder& order, const Subscribers& present) const {
  if (order.kind != QueuedOrder::Kind::ready) return order.kind == QueuedOrder::Kind::start;
  const auto plays = [](const auto& client) { return !client->info.spectator; };
  return not_ready(racers_, present) == std::vector{order.player.id} &&
         std::count_if(present.begin(), present.end(), plays) > 1;
}

std::optional<proto::Error> Race::watch_refusal(const Subscriber& client, int team,
                                                const proto::RoomOptionValues& options) const {
  const LiveBoard* own = board(client.seat.team);
  if (is_under_way() && !(options.watch_live && own && is_over(own->status().phase)))
    return refusals::not_allowed(proto::Reason::not_over, "No team's board can be watched until every team is done.");
  if (board(team)) return std::nullopt;
  return refusals::not_allowed(proto::Reason::no_such_team, fmt::format("Team {} was not in this race.", team));
}

// Steps.

std::optional<Instant> Race::next_automatic_step() const {
  if (stage() == RaceStage::countdown) return opens_at_;
  std::optional<Instant> next;
  for (const auto& [team, entry] : teams_) {
    if (entry.board->flooding()) return Instant{};
    if (is_over(entry.board->status().phase) || !entry.forfeits_at) continue;
    next = std::min(next.value_or(Instant::max()), *entry.forfeits_at);
  }
  return next;
}

std::variant<Draft, proto::Error> Race::draft(const StepInput& input) {
  Draft draft{.game = id(), .rules = rules(), .clock = input.clock, .status = status_};
  // A step comes after every win so far, so that the times alone tell the places.
  for (const auto& [team, entry] : teams_) {
    if (const game::Status& status = entry.board->status(); status.phase == Phase::won) {
      draft.clock.time = std::max(draft.clock.time, status.stepped_at + std::chrono::milliseconds(1));
    }
  }
  if (!input.order || input.order->kind == QueuedOrder::Kind::end) {
    draft_boards(draft, input);
    settle_status(draft, input);
  } else if (!starts(*input.order, input.present)) {
    draft_choice(draft, input);
  } else if (!draft_start(draft, input)) {
    return refusals::out_of_memory();
  }
  return draft;
}

void Race::draft_choice(Draft& draft, const StepInput& input) const {
  const QueuedOrder& order = input.order.value();
  Racers racers = tidy_line_up(racers_, input.present, input.clock.saved_at);
  Racer& racer = racers[order.player.id];
  const Racer before = racer;
  if (order.kind == QueuedOrder::Kind::choose_team) {
    racer.team = order.team;
  } else {
    racer.ready = order.kind == QueuedOrder::Kind::ready;
  }
  if (racer == before) return;
  racer.name = order.player.name;
  draft.line_up = Draft::LineUpChange{racers_, std::move(racers)};
}

bool Race::draft_start(Draft& draft, const StepInput& input) {
  GameRecord record = blank_;
  if (input.made.layout) {
    record.layout = input.made.layout;
    record.bbbv = input.made.bbbv;
  }
  if (input.options.mine_seconds > 0) record.rules.lives = 0;
  draft.made = input.made;
  draft.line_up = Draft::LineUpChange{racers_, starting_line_up(racers_, input.present, id(), input.clock.saved_at)};
  draft.start = Draft::TeamsStart{{}, start(), record.rules};
  for (const int team : teams_present(draft.line_up->after, input.present)) {
    auto memory = input.reserve();
    if (!memory) return false;
    record.team_number = team;
    drafted_teams_[team].board = std::make_unique<LiveBoard>(record, std::move(memory));
    draft.start->teams.push_back(team);
  }
  return true;
}

// The movers' board takes their moves. Each other one is opened, flooded on or given up, if that is due.
void Race::draft_boards(Draft& draft, const StepInput& input) {
  const int movers = input.moves.empty() ? 0 : team_of(racers_, input.moves.front().player.id);
  if (movers != 0) {
    LiveBoard& live = *teams_.at(movers).board;
    draft.boards.push_back(live.draft(input.moves, {}, draft.clock.time, cost_of_a_mine(live.rules(), input.options)));
  }
  for (const auto& [team, entry] : teams_) {
    if (team == movers || is_over(entry.board->status().phase)) continue;
    std::vector<QueuedMove> moves;
    if (const auto tile = entry.board->opening_owed()) moves.push_back(automatic_reveal(*tile));
    if (input.order || (entry.forfeits_at && *entry.forfeits_at <= input.now)) {
      moves.push_back({.command = {game::Action::resign, nobody, {}}});
    }
    if (!moves.empty() || entry.board->flooding())
      draft.boards.push_back(entry.board->draft(moves, {}, draft.clock.time, {}));
  }
}

// Works out the whole race's status from its boards', and credits the win and the points that this step brings.
void Race::settle_status(Draft& draft, const StepInput& input) const {
  if (!draft.changes_a_board()) return;
  game::Status& whole = draft.status;
  if (!whole.opening) {
    whole.opening = PlayerTile{nobody, start()};
    whole.started_at = draft.clock.time;
  }
  whole.stepped_at = draft.clock.time;
  ++whole.steps;
  bool all_done = true;
  bool won_before = false;
  std::set<int> winners;
  std::map<int, game::Status> statuses;
  for (const auto& [team, entry] : teams_) {
    const game::Status* status = &entry.board->status();
    won_before = won_before || status->phase == Phase::won;
    for (const BoardStep& step : draft.boards) {
      if (step.team == team && step.step) status = &step.changes.status;
    }
    statuses[team] = *status;
    whole.revealed = std::max(whole.revealed, status->revealed);
    all_done = all_done && is_over(status->phase);
    if (status->phase == Phase::won) winners.insert(team);
  }
  whole.phase = !all_done ? Phase::playing : winners.empty() ? Phase::lost : Phase::won;

  // Nobody earns a board that its opening clears, or one whose mines have been seen.
  if (winners.empty() || !status_.opening || blank_.practice) return;
  Racers racers = racers_;
  for (auto& [player, racer] : racers) racer.wins += !won_before && winners.contains(racer.team) ? 1 : 0;
  if (all_done && input.options.series_points > 0)
    award_points(racers, standings_of(racers, statuses, rules().lives, draft.clock.time), input.options.series_points);
  if (racers != racers_) draft.line_up = Draft::LineUpChange{racers_, std::move(racers)};
}

void Race::commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& /*best_times*/,
                  Broadcaster& broadcaster) {
  const RaceStage stage_before = stage();
  bool progress = false;
  bool turning_point = draft.line_up.has_value();
  if (draft.line_up) racers_ = draft.line_up->after;
  if (draft.start) teams_ = std::exchange(drafted_teams_, {});
  for (const BoardStep& step : draft.boards) {
    LiveBoard& live = *teams_.at(step.team).board;
    const game::Status before = live.status();
    live.commit(step, moves, 0);
    progress = progress || live.status().revealed != before.revealed || live.status().mines_hit != before.mines_hit;
    turning_point = turning_point || live.status().phase != before.phase;
  }
  status_ = draft.status;
  publish_results();

  for (const BoardStep& step : draft.boards) {
    if (step.step) broadcaster.show_changes(step.changes, step.team);
  }
  if (stage() != stage_before) {
    broadcaster.show_stage();
  } else if (turning_point) {
    broadcaster.show_teams();
  } else if (progress) {
    broadcaster.show_standings();
  }
}

void Race::roll_back() {
  drafted_teams_.clear();
  for (const auto& [team, entry] : teams_) entry.board->roll_back();
}

Draft Race::draft_checkpoint(const ClockRecord& clock) const {
  Draft draft{.game = id(), .rules = rules(), .clock = clock, .status = status_};
  for (const auto& [team, entry] : teams_) entry.board->add_checkpoint(draft);
  return draft;
}

// People.

void Race::anonymise(PlayerId player) {
  if (const auto racer = racers_.find(player); racer != racers_.end()) racer->second.name = anonymous_name;
  for (const auto& [team, entry] : teams_) entry.board->anonymise(player);
}

void Race::follow_presence(Broadcaster& broadcaster, Instant now, std::chrono::seconds longest_absence) {
  if (stage() == RaceStage::gathering) broadcaster.show_standings();
  const std::vector<PlayerId> awaited = not_ready(racers_, broadcaster.subscribers());
  if (!awaited.empty() && awaited != std::vector{broadcaster.room().host}) {
    may_start_at_.reset();
  } else if (!may_start_at_) {
    may_start_at_ = now + proto::host_patience;
  }
  if (stage() == RaceStage::countdown && !opens_at_) opens_at_ = now + race_countdown;
  const std::set<int> here = teams_present(racers_, broadcaster.subscribers());
  for (auto& [team, entry] : teams_) {
    if (here.contains(team)) {
      entry.forfeits_at.reset();
    } else if (!entry.forfeits_at) {
      entry.forfeits_at = now + longest_absence;
    }
  }
}

Racers Race::next_line_up(const Subscribers& present, game::TimePoint now) const {
  return tidy_line_up(for_the_next_race(teams_.empty() ? racers_ : noting_latecomers(racers_, present)), present, now);
}

}  // namespace isosweep::core
