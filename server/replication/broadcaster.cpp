#include "server/replication/broadcaster.hpp"

#include <utility>

#include "proto/codec.hpp"
#include "server/replication/update_batch.hpp"

namespace isosweep::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_players_answered_at_once = 16;
constexpr std::size_t most_players_on_short_ticks = 128;
// Just over ten times a second. Most of a small room's writes are for cursors, and clients glide between them.
constexpr auto cursor_interval = 90ms;
constexpr std::size_t most_beats_in_a_round = 64;
// However far over its share of time an address is, each of its clients gets one round in this many.
constexpr std::size_t most_rounds_without_an_update = 32;
constexpr int crowd_overview_bytes_per_second = 8 * 1024;

// The more a crowd changes, the less often its overview is sent, so that it costs each client the same.
std::chrono::milliseconds time_to_pay_for(const RectSet& changes) {
  constexpr int patch_overhead_bytes = 64;
  constexpr int whole_window_bytes = proto::max_overview_side * proto::max_overview_side;
  int bytes = 0;
  for (const TileRect rect : changes.rects()) bytes += patch_overhead_bytes + rect.area();
  return 1000ms * std::min(bytes, whole_window_bytes) / crowd_overview_bytes_per_second;
}

Layer::Piece encode_tiles(const sync::ShownTiles& tiles, proto::Encoding encoding) {
  Layer::Piece piece{.tiles = proto::Encoded(tiles.patch, encoding)};
  for (const PlayerTile owner : tiles.owners) piece.owners.add(owner, encoding);
  return piece;
}

std::size_t owed_bytes(const Feed& feed) {
  return feed.events.bytes().size() + feed.acks.size() * sizeof(proto::RequestId);
}

}  // namespace

Broadcaster::Board::Board(sync::PublicGame& shown)
    : game(&shown),
      tiles([&shown](TileRect rect, proto::Encoding encoding) { return encode_tiles(shown.tiles(rect), encoding); }) {
  for (std::size_t level = 0; level < sync::OverviewGrid::levels; ++level) {
    blocks.push_back({Layer([&shown, level](TileRect rect, proto::Encoding encoding) {
      return Layer::Piece{.overview = proto::Encoded(shown.blocks(level, rect), encoding)};
    })});
  }
}

Broadcaster::Broadcaster(Tasks& tasks, DropReader drop_reader)
    : tasks_(tasks), drop_reader_(std::move(drop_reader)), alarm_(tasks, [this] { flush(); }) {}

void Broadcaster::add(std::shared_ptr<Subscriber> client) {
  remove(client->info.id);
  client->request_update = [this] { flush_soon(); };
  if (race_) client->seat = race_->seat_of(client->info.id, client->info.spectator);
  client->info.team = client->seat.team;
  subscribers_.push_back(std::move(client));
}

void Broadcaster::remove(PlayerId player) {
  std::erase_if(subscribers_, [player](const auto& client) { return client->info.id == player; });
}

std::chrono::milliseconds Broadcaster::tick() const {
  return subscribers_.size() > most_players_on_short_ticks ? 33ms : 16ms;
}

Instant Broadcaster::next_beat() const { return beat_at_ + (crowd() ? 1000ms : 250ms); }

Instant Broadcaster::cursors_due() const { return shared_instant(flushed_at_ + cursor_interval); }

bool Broadcaster::has_ticks() const { return subscribers_.size() > most_players_answered_at_once; }

Instant Broadcaster::next_round() const { return has_ticks() ? flushed_at_ + tick() : flushed_at_; }

void Broadcaster::flush_soon() { alarm_.set(next_round()); }

void Broadcaster::show_game(sync::PublicGame& game, ReadClock read_clock, const RaceView* race) {
  boards_.clear();
  boards_.try_emplace(0, game);
  // A race that is set aside keeps its secrets, such as where its players pointed.
  const bool after_a_race = std::exchange(race_, race) != nullptr;
  read_clock_ = std::move(read_clock);
  for (const auto& client : subscribers_) {
    if (after_a_race || (client->cursor && !game.view.rules().size.contains(*client->cursor))) client->cursor.reset();
  }
  show_race_stage();
}

void Broadcaster::resend_board(Subscriber& client) {
  Feed& feed = client.feed;
  feed.tiles.invalidate();
  for (WindowFeed& window : feed.windows) window.subscription.invalidate();
  feed.needs_scores = true;
  if (const auto& result = board_of(client).game->result) feed.result = result;
}

void Broadcaster::show_changes(const game::Changes& changes, int team) {
  Board& board = boards_.at(team);
  board.game->follow(changes,
                     [&board](std::size_t level, TileRect blocks) { board.blocks[level].gathered.add(blocks); });
  for (const game::ChunkChange& chunk : changes.chunks) {
    for (const TileRect rect : chunk.rects) board.tiles.changes.add(rect);
  }
  for (const auto& [event, place] : sync::events_of(changes)) events_.post(event, place, std::nullopt);
  beat_has_news_ = true;
  board.scores_changed = board.scores_changed || !changes.players.empty();
  if (is_over(changes.status.phase)) {
    beat_at_ = {};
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
  beat_has_news_ = true;
  alarm_.set(next_beat());
}

void Broadcaster::show_clock_stopped(bool stopped) {
  for (auto& [team, board] : boards_) {
    if (std::exchange(board.game->clock_stopped, stopped) != stopped) flush_soon();
  }
}

void Broadcaster::show_presence(const proto::PlayerInfo& player) {
  for (auto& [team, board] : boards_) {
    auto& players = board.game->players;
    const auto row = players.find(player.id);
    if (row == players.end()) continue;
    const proto::PlayerInfo before = std::exchange(row->second, player);
    if (before.color != player.color && board.game->view.player(player.id).sectors > 0) {
      board.game->every_block(
          [&all = board.blocks](std::size_t level, TileRect blocks) { all[level].gathered.add(blocks); });
    }
    const bool all_fit = players.size() <= proto::max_scoreboard_rows;
    if (all_fit && before.name == player.name && before.color == player.color) continue;
    board.scores_changed = beat_has_news_ = true;
    alarm_.set(next_beat());
  }
}

void Broadcaster::show_room(const proto::RoomInfo& room) {
  if (std::exchange(room_, room) == room) return;
  for (const auto& client : subscribers_) client->feed.needs_room = true;
  flush_soon();
}

void Broadcaster::announce(const proto::Event& event, std::optional<PlayerTile> place) {
  events_.post(event, place, circle_of(event));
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
  const sync::PublicGame& game = *board_of(client).game;
  client.feed = {.game = welcome.game, .events_to_skip = events_.size(), .result = game.result};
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

void Broadcaster::begin_beat() {
  beat_at_ = shared_instant(std::max(flushed_at_, next_beat()));
  beat_has_news_ = false;
  for (auto& [team, board] : boards_) {
    board.beat_has_scores = std::exchange(board.scores_changed, false);
    for (Blocks& blocks : board.blocks) {
      const bool due = flushed_at_ >= blocks.next_publication;
      blocks.layer.changes = due ? std::exchange(blocks.gathered, {}) : RectSet();
      if (due && crowd()) blocks.next_publication = flushed_at_ + time_to_pay_for(blocks.layer.changes);
      beat_has_news_ = beat_has_news_ || !blocks.gathered.rects().empty();
    }
  }
  const bool standings = std::exchange(standings_changed_, false);
  for (const auto& client : subscribers_) {
    client->feed.needs_beat = true;
    client->feed.needs_standings = client->feed.needs_standings || standings;
  }
}

void Broadcaster::flush() {
  alarm_.cancel();
  flushed_at_ = tasks_.loop().now();
  tasks_.loop().note_traffic(subscribers_.size() > most_players_on_short_ticks ? Traffic::can_wait : Traffic::urgent);
  // A beat that is nearly due goes with this round, and so costs no write of its own.
  if (beat_has_news_ && !beat_under_way_ && flushed_at_ + cursor_interval >= next_beat()) begin_beat();
  for (auto& [team, board] : boards_) board.info = describe(team);
  Round round{CursorRound(subscribers_, rounds_++)};
  UpdateBatch batch(subscribers_.size());
  Subscribers too_slow;
  std::size_t beats = 0;
  bool postponed = false;
  for (const auto& client : subscribers_) {
    if (batch.full()) batch.send();
    Feed& feed = client->feed;
    const bool beat = feed.needs_beat && ++beats <= most_beats_in_a_round;
    feed.needs_beat = feed.needs_beat && !beat;
    feed.needs_scores = feed.needs_scores || (beat && board_of(*client).beat_has_scores);
    events_.deliver(*client, crowd());
    const auto& time_share = client->channel->time_share();
    const bool over_share =
        time_share && time_share->overdrawn() && (rounds_ + client->info.id) % most_rounds_without_an_update != 0;
    postponed = postponed || over_share;
    const TimeShares::Meter meter(time_share);
    if (over_share || client->channel->backlogged()) {
      hold_back(*client, beat);
      if (owed_bytes(feed) > max_owed_bytes) too_slow.push_back(client);
    } else if (const proto::EncodedUpdate update = build_update(*client, round, beat); !update.empty()) {
      batch.add(*client->channel, proto::encode(update, client->encoding));
    }
  }
  batch.send();

  events_.clear();
  for (auto& [team, board] : boards_) {
    board.tiles.changes.clear();
    board.tiles.end_round();
    board.scoreboard.reset();
    if (!round.served_overview) continue;
    for (Blocks& blocks : board.blocks) blocks.layer.end_round();
  }
  beat_under_way_ = beats > most_beats_in_a_round;
  if (beat_under_way_ || postponed) alarm_.set(flushed_at_ + tick());
  if (beat_has_news_) alarm_.set(std::max(next_beat(), flushed_at_ + tick()));
  for (const auto& client : too_slow) drop_reader_(client->info.id);
}

// A slow reader gets no queue of updates: only a note of what to send afresh when it has drained.
void Broadcaster::hold_back(Subscriber& client, bool beat) {
  Feed& feed = client.feed;
  feed.behind = feed.needs_all_cursors = true;
  const Board& board = board_of(client);
  feed.tiles.miss(board.tiles.changes);
  if (!beat) return;
  for (WindowFeed& window : feed.windows) window.subscription.miss(board.blocks[window.level].layer.changes);
}

proto::EncodedUpdate Broadcaster::build_update(Subscriber& client, Round& round, bool beat) {
  Feed& feed = client.feed;
  Board& board = board_of(client);
  proto::EncodedUpdate update{.events = std::exchange(feed.events, {}),
                              .acks = std::exchange(feed.acks, {}),
                              .bans = std::exchange(feed.bans, std::nullopt),
                              .visitors = std::exchange(feed.visitors, std::nullopt)};
  if (std::exchange(feed.needs_room, false)) update.room = room_;
  feed.tiles.serve(update, client.encoding, board.tiles, board.info.size().rect(), true);
  for (auto& [level, subscription] : feed.windows) {
    if (!beat && subscription.is_served(board.game->overview.blocks(level))) continue;
    subscription.serve(update, client.encoding, board.blocks[level].layer, board.game->overview.blocks(level), beat);
    round.served_overview = true;
  }
  round.cursors.deliver(client, crowd(), update);
  if (std::exchange(feed.needs_scores, false)) {
    if (!board.scoreboard) board.scoreboard.emplace(board.game->scores(), subscribers_);
    update.scores = board.scoreboard->rows_for(client);
  }
  if (std::exchange(feed.needs_standings, false) && race_) {
    if (!round.standings) round.standings = race_->standings(subscribers_, read_clock_());
    update.standings = round.standings;
  }
  if (const auto result = std::exchange(feed.result, nullptr)) update.result = result_for(client.info.id, *result);

  const bool was_behind = std::exchange(feed.behind, false);
  const proto::GameChange change = proto::difference(feed.game, board.info);
  const bool worth_a_write = change.phase || change.paused || beat || was_behind || !crowd() || !update.empty();
  if (worth_a_write && change != proto::GameChange{}) {
    update.game = change;
    feed.game = board.info;
  }
  return update;
}

}  // namespace isosweep::server
