#include "server/match/race/race.hpp"

#include <utility>

namespace isosweep::server {
namespace {

using proto::RaceStage;

TilePos middle_of_race(BoardSize size) { return {size.width / 2, size.height / 2}; }

// For a layout that was given without a start: the 0 that is nearest the middle, or failing that the nearest safe tile.
TilePos choose_race_start(const MineLayout& layout) {
  const TilePos middle = middle_of_race(layout.size());
  const auto rank = [&](TilePos tile) {
    return std::tuple(layout.is_mine(tile), layout.adjacent_mines(tile) > 0,
                      std::abs(tile.x - middle.x) + std::abs(tile.y - middle.y));
  };
  TilePos best = middle;
  for_each_tile(layout.size().rect(), [&](TilePos tile) {
    if (rank(tile) < rank(best)) best = tile;
  });
  return best;
}

}  // namespace

Race::Race(store::RoomKey room, const store::GameRecord& record)
    : room_(room),
      blank_{.id = record.id,
             .rules = record.rules,
             .layout = record.layout,
             .bbbv = record.bbbv,
             .start = record.start,
             .practice = record.practice},
      status_(record.snapshot.status) {
  if (!blank_.start) {
    blank_.start = blank_.layout ? choose_race_start(*blank_.layout) : middle_of_race(blank_.rules.size);
  }
}

bool Race::load(store::Database& database, const Reserve& reserve) {
  const store::GameKey key = store::game_key(room_, blank_.id);
  racers_ = store::load_racers(database, key);
  for (const int team : store::list_teams(database, key)) {
    auto memory = reserve();
    if (!memory) return false;
    auto record = store::load_game(database, store::team_key(key, team));
    if (!record || !record->start) throw store::Damaged("a team's board is missing");
    record->layout = blank_.layout;
    blank_.start = record->start;
    teams_[team].game = std::make_unique<LiveGame>(room_, std::move(*record), std::move(*memory));
  }
  if (teams_.empty() && status_.phase != Phase::ready) throw store::Damaged("a saved race has no teams");
  publish_results();
  return true;
}

store::Racers Race::next_line_up(const Subscribers& present, game::TimePoint now) const {
  return tidy_line_up(teams_.empty() ? racers_ : noting_latecomers(racers_, present), present, now);
}

RaceStage Race::stage() const {
  if (teams_.empty()) return RaceStage::gathering;
  if (status_.phase == Phase::ready) return RaceStage::countdown;
  return is_over(status_.phase) ? RaceStage::finished : RaceStage::running;
}

const LiveGame* Race::board(int team) const {
  const auto found = teams_.find(team);
  return found == teams_.end() ? nullptr : found->second.game.get();
}

std::optional<TilePos> Race::layout_wanted() const { return blank_.layout ? std::nullopt : blank_.start; }

std::optional<proto::Error> Race::move_refusal(PlayerId player) const {
  if (status_.phase == Phase::ready)
    return refusals::not_allowed(proto::Reason::race_not_started, "The race has not started yet.");
  if (!board_of(player))
    return refusals::not_allowed(proto::Reason::not_in_race,
                                 "This race started without you. You can join the next one.");
  return std::nullopt;
}

std::optional<proto::Error> Race::order_refusal(const QueuedOrder& order, const Subscribers& present) const {
  if (stage() == RaceStage::finished) return refusals::not_allowed(proto::Reason::race_over, "This race is over.");
  const bool gathering = stage() == RaceStage::gathering;
  if (order.kind == QueuedOrder::Kind::end) {
    return gathering
               ? std::optional(refusals::not_allowed(proto::Reason::race_not_started, "The race has not started yet."))
               : std::nullopt;
  }
  if (!gathering) return refusals::not_allowed(proto::Reason::race_started, "The race has started already.");
  const auto only_watches = [](const auto& client) { return client->info.spectator; };
  if (order.kind == QueuedOrder::Kind::start && std::all_of(present.begin(), present.end(), only_watches)) {
    return refusals::not_allowed(proto::Reason::nobody_to_race, "Nobody is here to race.");
  }
  return std::nullopt;
}

// Drafts.

// A step comes after every win so far, so that the times alone tell the places.
RaceStep Race::begin_step(const store::ClockRecord& clock) const {
  RaceStep step{.race = store::game_key(room_, blank_.id), .clock = clock, .status = status_};
  for (const auto& [team, entry] : teams_) {
    if (const game::Status& status = entry.game->status(); status.phase == Phase::won) {
      step.clock.time = std::max(step.clock.time, status.stepped_at + std::chrono::milliseconds(1));
    }
  }
  return step;
}

RaceStep Race::draft_choice(const QueuedOrder& order, const Subscribers& present,
                            const store::ClockRecord& clock) const {
  RaceStep step = begin_step(clock);
  if (team_of(racers_, order.player.id) == order.team) return step;
  store::Racers racers = tidy_line_up(racers_, present, clock.saved_at);
  store::Racer& racer = racers[order.player.id];
  racer.team = order.team;
  racer.name = order.player.name;
  step.line_up = RaceStep::LineUpChange{racers_, std::move(racers)};
  return step;
}

Race::Drafted Race::draft_start(const MadeLayout& made, const Subscribers& present, const store::ClockRecord& clock,
                                const Reserve& reserve) {
  store::GameRecord record = blank_;
  if (made.layout) {
    record.layout = made.layout;
    record.bbbv = made.bbbv;
  }
  RaceStep step = begin_step(clock);
  step.line_up = RaceStep::LineUpChange{racers_, starting_line_up(racers_, present, blank_.id, clock.saved_at)};
  step.start = RaceStep::Start{{}, *record.start, record.bbbv};
  for (const int team : teams_present(step.line_up->after, present)) {
    auto memory = reserve();
    if (!memory) return refusals::out_of_memory();
    drafted_teams_[team].game = std::make_unique<LiveGame>(room_, record, std::move(*memory));
    step.start->teams.push_back(team);
  }
  return step;
}

// What the server does to a board: opening it if that is still owed, and perhaps giving it up.
void Race::draft_own_move(RaceStep& step, int team, bool resigns) {
  LiveGame& board = *teams_.at(team).game;
  std::vector<QueuedMove> moves;
  if (const auto tile = board.opening_owed()) moves.push_back({.command = {game::Action::reveal, nobody, *tile}});
  if (resigns) moves.push_back({.command = {game::Action::resign, nobody, {}}});
  if (!moves.empty() || board.flooding()) step.boards[team] = board.draft(moves, {}, step.clock, {});
}

RaceStep Race::draft_end(const store::ClockRecord& clock) {
  RaceStep step = begin_step(clock);
  for (const auto& [team, entry] : teams_) draft_own_move(step, team, true);
  settle_status(step);
  return step;
}

RaceStep Race::draft_chores(Instant now, const store::ClockRecord& clock) {
  RaceStep step = begin_step(clock);
  for (const auto& [team, entry] : teams_) draft_own_move(step, team, entry.forfeits_at && *entry.forfeits_at <= now);
  settle_status(step);
  return step;
}

RaceStep Race::draft_moves(const std::vector<QueuedMove>& moves, const store::ClockRecord& clock,
                           std::chrono::seconds freeze) {
  RaceStep step = begin_step(clock);
  const int team = team_of(racers_, moves.front().player.id);
  step.boards[team] = teams_.at(team).game->draft(moves, {}, step.clock, freeze);
  settle_status(step);
  return step;
}

// Works out the whole race's status from its boards', and credits a win that this step brings.
void Race::settle_status(RaceStep& step) const {
  if (!step.changes_a_board()) return;
  game::Status& whole = step.status;
  if (!whole.opening) {
    whole.opening = PlayerTile{nobody, *blank_.start};
    whole.started_at = step.clock.time;
  }
  whole.stepped_at = step.clock.time;
  ++whole.steps;
  bool all_done = true;
  bool won_before = false;
  int winner = 0;
  for (const auto& [team, entry] : teams_) {
    const auto drafted = step.boards.find(team);
    const bool stepped = drafted != step.boards.end() && drafted->second.step;
    const game::Status& status = stepped ? drafted->second.changes.status : entry.game->status();
    whole.revealed = std::max(whole.revealed, status.revealed);
    all_done = all_done && is_over(status.phase);
    won_before = won_before || entry.game->status().phase == Phase::won;
    if (status.phase == Phase::won) winner = team;
  }
  whole.phase = !all_done ? Phase::playing : winner != 0 ? Phase::won : Phase::lost;

  // Nobody earns a board that its opening clears, or one whose mines have been seen.
  if (winner == 0 || won_before || !status_.opening || blank_.practice) return;
  step.line_up = RaceStep::LineUpChange{racers_, racers_};
  for (auto& [player, racer] : step.line_up->after) racer.wins += racer.team == winner ? 1 : 0;
}

void Race::commit(const RaceStep& step, const std::vector<QueuedMove>& moves) {
  if (step.line_up) racers_ = step.line_up->after;
  if (step.start) teams_ = std::exchange(drafted_teams_, {});
  for (const auto& [team, record] : step.boards) {
    LiveGame& board = *teams_.at(team).game;
    if (record.step) {
      board.commit(record, moves);
    } else {
      board.roll_back();
    }
  }
  status_ = step.status;
  publish_results();
}

void Race::roll_back() {
  drafted_teams_.clear();
  for (const auto& [team, entry] : teams_) entry.game->roll_back();
}

// A result tells of the mines, so a team that is done waits for it until all are.
void Race::publish_results() {
  const bool secret = !is_over(status_.phase);
  for (const auto& [team, entry] : teams_) {
    entry.game->shown().mines_hidden = secret;
    if (!secret && !entry.game->shown().result) entry.game->conclude({});
  }
}

// Time.

void Race::keep_time(const Subscribers& present, Instant now, std::chrono::seconds longest_absence) {
  if (stage() == RaceStage::countdown && !opens_at_) opens_at_ = now + race_countdown;
  const std::set<int> here = teams_present(racers_, present);
  for (auto& [team, entry] : teams_) {
    if (here.contains(team)) {
      entry.forfeits_at.reset();
    } else if (!entry.forfeits_at) {
      entry.forfeits_at = now + longest_absence;
    }
  }
}

std::optional<Instant> Race::next_chore() const {
  if (stage() == RaceStage::countdown) return opens_at_;
  std::optional<Instant> next;
  for (const auto& [team, entry] : teams_) {
    if (entry.game->flooding()) return Instant{};
    if (is_over(entry.game->status().phase) || !entry.forfeits_at) continue;
    next = std::min(next.value_or(Instant::max()), *entry.forfeits_at);
  }
  return next;
}

}  // namespace isosweep::server
