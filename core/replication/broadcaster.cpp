#include "core/replication/broadcaster.hpp"

#include <utility>

#include "core/replication/update_batch.hpp"
#include "proto/codec.hpp"

namespace isosweep::core {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_players_answered_at_once = 16;
constexpr std::size_t most_players_on_short_ticks = 128;
// Just over ten times a second. Most of a small room's writes are for cursors, and clients glide between them.
constexpr auto cursor_interval = 90ms;
constexpr std::size_t most_slow_ticks_in_a_round = 64;
// However far over its share of time an address is, each of its clients gets one round in this many.
constexpr std::size_t most_rounds_without_an_update = 32;

std::size_t owed_bytes(const Feed& feed) {
  return feed.events.bytes().size() + feed.acks.size() * sizeof(proto::RequestId);
}

}  // namespace

Broadcaster::Broadcaster(Tasks& tasks, DropReader drop_reader)
    : tasks_(tasks), drop_reader_(std::move(drop_reader)), alarm_(tasks, [this] { flush(); }) {}

void Broadcaster::add(std::shared_ptr<Subscriber> client) {
  remove(client->info.id);
  client->request_update = [this] { flush_soon(); };
  client->seat = contest_->seat_of(client->info.id, client->info.spectator);
  client->info.team = client->seat.team;
  client->info.ready = client->seat.ready;
  subscribers_.push_back(std::move(client));
}

void Broadcaster::remove(PlayerId player) {
  std::erase_if(subscribers_, [player](const auto& client) { return client->info.id == player; });
}

std::chrono::milliseconds Broadcaster::tick() const {
  return subscribers_.size() > most_players_on_short_ticks ? 33ms : 16ms;
}

Instant Broadcaster::next_slow_tick() const { return slow_tick_at_ + (crowd() ? 1000ms : 250ms); }

Instant Broadcaster::cursors_due() const { return shared_instant(flushed_at_ + cursor_interval); }

bool Broadcaster::has_ticks() const { return subscribers_.size() > most_players_answered_at_once; }

Instant Broadcaster::next_round() const { return has_ticks() ? flushed_at_ + tick() : flushed_at_; }

void Broadcaster::flush_soon() { alarm_.set(next_round()); }

void Broadcaster::show_game(ContestView& contest, ReadClock read_clock) {
  // Teams that are set aside keep their secrets, such as where their players pointed.
  const bool after_teams = !boards_.empty() && boards_.at(0).game->view.rules().traits().teams;
  boards_.clear();
  contest_ = &contest;
  read_clock_ = std::move(read_clock);
  const BoardSize size = boards_.try_emplace(0, *contest.boards().at(0)).first->second.game->view.rules().size;
  for (const auto& client : subscribers_) {
    if (after_teams || (client->cursor && !size.contains(*client->cursor))) client->cursor.reset();
  }
  show_stage();
}

proto::GameInfo Broadcaster::describe(int team) const {
  return contest_->describe(team, *boards_.at(team).game, read_clock_(), tasks_.loop().now());
}

// Whoever hit a mine may have left by now.
std::optional<std::int64_t> Broadcaster::audience_of(const proto::Event& event) const {
  if (const auto* hit = std::get_if<proto::MineHit>(&event)) return contest_->seat_of(hit->player, false).audience;
  if (const auto* verdict = std::get_if<proto::Verdict>(&event))
    return contest_->seat_of(verdict->player, false).audience;
  const auto* marker = std::get_if<proto::MarkerPlaced>(&event);
  if (!marker) return std::nullopt;
  const auto is_marking = [marker](const auto& client) { return client->info.id == marker->player; };
  return (*std::find_if(subscribers_.begin(), subscribers_.end(), is_marking))->seat.audience;
}

void Broadcaster::show_teams() {
  for (const auto& client : subscribers_) {
    const Seat before = client->seat;
    if (!before.watching) client->seat = contest_->seat_of(client->info.id, client->info.spectator);
    client->feed.needs_standings = true;
    if (client->seat.audience != before.audience) {
      client->feed.needs_all_cursors = true;
      client->announced_cursor.reset();
    }
    if (client->info.team == client->seat.team && client->info.ready == client->seat.ready) continue;
    client->info.team = client->seat.team;
    client->info.ready = client->seat.ready;
    announce(proto::Joined{client->info});
  }
  flush_soon();
}

void Broadcaster::show_stage() {
  for (const auto& [team, game] : contest_->boards()) {
    game->clock_stopped = boards_.at(0).game->clock_stopped;
    boards_.try_emplace(team, *game);
  }
  for (const auto& client : subscribers_) client->seat.watching = false;
  show_teams();
  for (const auto& client : subscribers_) resend_board(*client);
}

void Broadcaster::show_standings() {
  standings_changed_ = slow_tick_has_news_ = true;
  alarm_.set(next_slow_tick());
}

void Broadcaster::set_watched(Subscriber& client, int team) {
  if (client.seat.board == team) return;
  // One who knows the mines must not point at them for a team that still plays.
  const bool is_live = !is_over(boards_.at(team).game->view.status().phase);
  client.seat = {client.seat.team, team, is_live ? -std::int64_t{client.info.id} : team, false, true};
  resend_board(client);
  flush_soon();
}

void Broadcaster::resend_board(Subscriber& client) {
  Feed& feed = client.feed;
  feed.tiles.invalidate();
  feed.island = {};
  for (WindowFeed& window : feed.windows) window.subscription.invalidate();
  feed.needs_scores = true;
  if (const auto& result = board_of(client).game->result) feed.result = result;
}

void Broadcaster::show_changes(const game::Changes& changes, int team) {
  BoardChanges& board = boards_.at(team);
  board.add(changes);
  for (const auto& [event, place] : sync::events_of(changes)) events_.post(event, place, std::nullopt);
  slow_tick_has_news_ = true;
  if (is_over(changes.status.phase)) {
    slow_tick_at_ = {};
    for (const auto& client : subscribers_) {
      if (client->seat.board != team) continue;
      client->feed.tiles.invalidate();
      client->feed.result = board.game->result;
      client->feed.needs_scores = true;
    }
  }
  flush_soon();
}

void Broadcaster::show_progress(int percent) {
  boards_.at(0).game->progress = percent;
  slow_tick_has_news_ = true;
  alarm_.set(next_slow_tick());
}

void Broadcaster::show_clock_stopped(bool stopped) {
  for (auto& [team, board] : boards_) {
    if (std::exchange(board.game->clock_stopped, stopped) != stopped) flush_soon();
  }
}

void Broadcaster::show_presence(const proto::PlayerInfo& player) {
  for (auto& [team, board] : boards_) {
    if (!board.update_row(player)) continue;
    if (!board.tiles.changes.rects().empty()) flush_soon();
    slow_tick_has_news_ = true;
    alarm_.set(next_slow_tick());
  }
}

void Broadcaster::show_names() {
  for (auto& [team, board] : boards_) board.scores_changed = true;
  for (const auto& client : subscribers_) client->feed.island.invalidate();
  show_standings();
}

void Broadcaster::show_room(const proto::RoomInfo& room) {
  if (std::exchange(room_, room) == room) return;
  for (const auto& client : subscribers_) client->feed.needs_room = true;
  flush_soon();
}

void Broadcaster::announce(const proto::Event& event, std::optional<PlayerTile> place) {
  events_.post(event, place, audience_of(event));
  // A crowd comes and goes all the time, and that alone is not worth a write to everyone.
  if (crowd() && (std::holds_alternative<proto::Joined>(event) || std::holds_alternative<proto::Left>(event))) {
    alarm_.set(cursors_due());
  } else {
    flush_soon();
  }
}

void Broadcaster::tell(Subscriber& client, const proto::Event& event) {
  client.feed.events.add(event, proto::Encoding::json);
  flush_soon();
}

void Broadcaster::welcome(Subscriber& client, proto::Welcome welcome) {
  welcome.game = describe(client.seat.board);
  welcome.room = room_;
  client.feed = {.game = welcome.game, .events_to_skip = events_.size(), .result = board_of(client).game->result};
  client.channel->send(proto::encode(welcome));
  flush_soon();
}

void Broadcaster::set_view(Subscriber& client, TileRect view) {
  client.feed.tiles.want(view);
  client.feed.needs_all_cursors = client.feed.needs_all_cursors || crowd();
  flush_soon();
}

void Broadcaster::set_windows(Subscriber& client, const std::vector<proto::OverviewWindow>& windows) {
  auto& watched = client.feed.windows;
  watched.resize(windows.size());
  for (std::size_t index = 0; index < windows.size(); ++index) {
    const auto& scales = proto::overview_scales;
    const auto level =
        static_cast<std::size_t>(std::find(scales.begin(), scales.end(), windows[index].scale) - scales.begin());
    if (watched[index].level != level) watched[index] = {level};
    watched[index].subscription.want(windows[index].blocks);
  }
  flush_soon();
}

void Broadcaster::set_cursor(Subscriber& client, TilePos tile) {
  client.cursor = tile;
  alarm_.set(cursors_due());
}

void Broadcaster::set_followed(Subscriber& client, PlayerId player) {
  client.feed.followed = player;
  client.feed.needs_all_cursors = true;
  flush_soon();
}

void Broadcaster::drained(const Subscriber& client) {
  if (client.feed.behind) flush_soon();
}

void Broadcaster::begin_slow_tick() {
  slow_tick_at_ = shared_instant(std::max(flushed_at_, next_slow_tick()));
  slow_tick_has_news_ = false;
  for (auto& [team, board] : boards_) {
    if (board.begin_slow_tick(flushed_at_, crowd())) slow_tick_has_news_ = true;
  }
  const bool standings = std::exchange(standings_changed_, false);
  for (const auto& client : subscribers_) {
    client->feed.needs_slow_tick = true;
    client->feed.needs_standings = client->feed.needs_standings || standings;
  }
}

void Broadcaster::flush() {
  alarm_.cancel();
  flushed_at_ = tasks_.loop().now();
  // A slow tick that is nearly due goes with this round, and so costs no write of its own.
  if (slow_tick_has_news_ && !slow_tick_under_way_ && flushed_at_ + cursor_interval >= next_slow_tick())
    begin_slow_tick();
  for (auto& [team, board] : boards_) board.info = describe(team);
  Round round{CursorRound(subscribers_, rounds_++)};
  UpdateBatch batch(subscribers_.size());
  Subscribers too_slow;
  std::size_t slow_ticks = 0;
  bool postponed = false;
  for (const auto& client : subscribers_) {
    if (batch.full()) batch.send();
    Feed& feed = client->feed;
    const bool slow_tick = feed.needs_slow_tick && ++slow_ticks <= most_slow_ticks_in_a_round;
    feed.needs_slow_tick = feed.needs_slow_tick && !slow_tick;
    feed.needs_scores = feed.needs_scores || (slow_tick && board_of(*client).slow_tick_has_scores);
    events_.deliver(*client, crowd());
    const auto& time_share = client->channel->time_share();
    const bool over_share =
        time_share && time_share->overdrawn() && (rounds_ + client->info.id) % most_rounds_without_an_update != 0;
    postponed = postponed || over_share;
    const TimeShares::Meter meter(time_share);
    if (over_share || client->channel->backlogged()) {
      hold_back(*client, slow_tick);
      if (owed_bytes(feed) > max_owed_bytes) too_slow.push_back(client);
    } else if (const proto::EncodedUpdate update = build_update(*client, round, slow_tick); !update.empty()) {
      batch.add(*client->channel, proto::encode(update, client->encoding));
    }
  }
  batch.send();

  events_.clear();
  for (auto& [team, board] : boards_) board.end_round(round.served_overview);
  slow_tick_under_way_ = slow_ticks > most_slow_ticks_in_a_round;
  if (slow_tick_under_way_ || postponed) alarm_.set(flushed_at_ + tick());
  if (slow_tick_has_news_) alarm_.set(std::max(next_slow_tick(), flushed_at_ + tick()));
  for (const auto& client : too_slow) drop_reader_(client->info.id);
}

// A slow reader gets no queue of updates: only a note of what to send afresh when it has drained.
void Broadcaster::hold_back(Subscriber& client, bool slow_tick) {
  Feed& feed = client.feed;
  feed.behind = feed.needs_all_cursors = true;
  const BoardChanges& board = board_of(client);
  feed.tiles.miss(board.tiles.changes);
  if (!board.cleared_sectors.empty()) feed.island.invalidate();
  if (!slow_tick) return;
  for (WindowFeed& window : feed.windows) window.subscription.miss(board.blocks[window.level].layer.changes);
}

proto::EncodedUpdate Broadcaster::build_update(Subscriber& client, Round& round, bool slow_tick) {
  Feed& feed = client.feed;
  BoardChanges& board = board_of(client);
  proto::EncodedUpdate update{.events = std::exchange(feed.events, {}),
                              .acks = std::exchange(feed.acks, {}),
                              .bans = std::exchange(feed.bans, std::nullopt),
                              .visitors = std::exchange(feed.visitors, std::nullopt)};
  if (std::exchange(feed.needs_room, false)) update.room = room_;
  std::optional<Layer> own_tiles = board.own_tiles(client.info);
  feed.tiles.serve(update, client.encoding, own_tiles ? *own_tiles : board.tiles, board.info.size().rect(), true);
  for (auto& [level, subscription] : feed.windows) {
    if (!slow_tick && subscription.is_served(board.game->overview.blocks(level))) continue;
    subscription.serve(update, client.encoding, board.blocks[level].layer, board.game->overview.blocks(level),
                       slow_tick);
    round.served_overview = true;
  }
  feed.island.serve(update, board.game->island(), feed.tiles.wanted(), board.cleared_sectors);
  round.cursors.deliver(client, crowd(), update);
  if (std::exchange(feed.needs_scores, false)) {
    if (!board.scoreboard) board.scoreboard.emplace(board.game->scores(), subscribers_);
    update.scores = board.scoreboard->rows_for(client);
  }
  if (std::exchange(feed.needs_standings, false)) {
    if (!round.standings) round.standings = contest_->standings(subscribers_, read_clock_());
    update.standings = round.standings;
  }
  if (const auto result = std::exchange(feed.result, nullptr)) update.result = result_for(client.info.id, *result);

  const bool was_behind = std::exchange(feed.behind, false);
  const proto::GameChange change = proto::difference(feed.game, board.info);
  const bool worth_a_write = change.phase || change.paused || slow_tick || was_behind || !crowd() || !update.empty();
  if (worth_a_write && change != proto::GameChange{}) {
    update.game = change;
    feed.game = board.info;
  }
  return update;
}

}  // namespace isosweep::core
