#include "server/replication/broadcaster.hpp"

#include <utility>

#include "proto/codec.hpp"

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

Layer::Piece encode_tiles(const sync::ShownTiles& tiles) {
  Layer::Piece piece{.tiles = proto::Encoded(tiles.patch)};
  for (const PlayerTile owner : tiles.owners) piece.owners.add(owner);
  return piece;
}

void invalidate_all(Feed& feed) {
  feed.tiles.invalidate();
  for (WindowFeed& window : feed.windows) window.subscription.invalidate();
}

std::size_t owed_bytes(const Feed& feed) {
  return feed.events.text().size() + feed.acks.size() * sizeof(proto::RequestId);
}

}  // namespace

Broadcaster::Broadcaster(Tasks& tasks, DropReader drop_reader)
    : tasks_(tasks),
      drop_reader_(std::move(drop_reader)),
      tiles_([this](TileRect rect) { return encode_tiles(game_->tiles(rect)); }),
      alarm_(tasks, [this] { flush(); }) {
  for (std::size_t level = 0; level < sync::OverviewGrid::levels; ++level) {
    blocks_.push_back({Layer([this, level](TileRect rect) {
      return Layer::Piece{.overview = proto::Encoded(game_->blocks(level, rect))};
    })});
  }
}

void Broadcaster::add(std::shared_ptr<Subscriber> client) {
  remove(client->info.id);
  client->request_update = [this] { flush_soon(); };
  subscribers_.push_back(std::move(client));
}

void Broadcaster::remove(PlayerId player) {
  std::erase_if(subscribers_, [player](const auto& client) { return client->info.id == player; });
}

std::chrono::milliseconds Broadcaster::tick() const {
  return subscribers_.size() > most_players_on_short_ticks ? 33ms : 16ms;
}

Instant Broadcaster::next_beat() const { return beat_at_ + (crowd() ? 1000ms : 250ms); }

void Broadcaster::flush_soon() {
  alarm_.set(subscribers_.size() > most_players_answered_at_once ? flushed_at_ + tick() : flushed_at_);
}

void Broadcaster::show_game(sync::PublicGame& game, ReadClock read_clock) {
  game_ = &game;
  read_clock_ = std::move(read_clock);
  tiles_.changes.clear();
  for (Blocks& blocks : blocks_) {
    blocks.gathered.clear();
    blocks.layer.changes.clear();
  }
  for (const auto& client : subscribers_) {
    invalidate_all(client->feed);
    client->feed.needs_scores = true;
    if (client->cursor && !game.view.rules().size.contains(*client->cursor)) client->cursor.reset();
  }
  flush_soon();
}

void Broadcaster::show_changes(const game::Changes& changes) {
  game_->follow(changes, [this](std::size_t level, TileRect blocks) { blocks_[level].gathered.add(blocks); });
  for (const game::ChunkChange& chunk : changes.chunks) {
    for (const TileRect rect : chunk.rects) tiles_.changes.add(rect);
  }
  for (const auto& [event, place] : sync::events_of(changes)) events_.post(event, place);
  beat_has_news_ = true;
  scores_changed_ = scores_changed_ || !changes.players.empty();
  if (game_->result) {
    beat_at_ = {};
    for (const auto& client : subscribers_) {
      client->feed.tiles.invalidate();
      client->feed.result = game_->result;
      client->feed.needs_scores = true;
    }
  }
  flush_soon();
}

void Broadcaster::show_progress(int percent) {
  game_->progress = percent;
  beat_has_news_ = true;
  alarm_.set(next_beat());
}

void Broadcaster::show_clock_stopped(bool stopped) {
  if (std::exchange(game_->clock_stopped, stopped) != stopped) flush_soon();
}

void Broadcaster::show_presence(const proto::PlayerInfo& player) {
  const auto row = game_->players.find(player.id);
  if (row == game_->players.end()) return;
  const proto::PlayerInfo before = std::exchange(row->second, player);
  if (before.color != player.color && game_->view.player(player.id).sectors > 0) {
    game_->every_block([this](std::size_t level, TileRect blocks) { blocks_[level].gathered.add(blocks); });
  }
  const bool all_fit = game_->players.size() <= proto::max_scoreboard_rows;
  if (all_fit && before.name == player.name && before.color == player.color) return;
  scores_changed_ = beat_has_news_ = true;
  alarm_.set(next_beat());
}

void Broadcaster::show_room(const proto::RoomInfo& room) {
  if (std::exchange(room_, room) == room) return;
  for (const auto& client : subscribers_) client->feed.needs_room = true;
  flush_soon();
}

void Broadcaster::announce(const proto::Event& event, std::optional<PlayerTile> place) {
  events_.post(event, place);
  // A crowd comes and goes all the time, and that alone is not worth a write to everyone.
  if (crowd() && (std::holds_alternative<proto::Joined>(event) || std::holds_alternative<proto::Left>(event))) {
    alarm_.set(flushed_at_ + cursor_interval);
  } else {
    flush_soon();
  }
}

void Broadcaster::tell(Subscriber& client, const proto::Event& event) {
  client.feed.events.add(event);
  flush_soon();
}

void Broadcaster::welcome(Subscriber& client, proto::Welcome welcome) {
  welcome.game = game_->info(read_clock_());
  welcome.room = room_;
  welcome.meanwhile = game_->sectors.meanwhile(client.info.id, game_->players);
  client.feed = {.game = welcome.game, .events_to_skip = events_.size(), .result = game_->result};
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
  alarm_.set(flushed_at_ + cursor_interval);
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
  beat_at_ = flushed_at_;
  beat_has_news_ = false;
  beat_has_scores_ = std::exchange(scores_changed_, false);
  for (Blocks& blocks : blocks_) {
    const bool due = flushed_at_ >= blocks.next_publication;
    blocks.layer.changes = due ? std::exchange(blocks.gathered, {}) : RectSet();
    if (due && crowd()) blocks.next_publication = flushed_at_ + time_to_pay_for(blocks.layer.changes);
    beat_has_news_ = beat_has_news_ || !blocks.gathered.rects().empty();
  }
  for (const auto& client : subscribers_) client->feed.needs_beat = true;
}

void Broadcaster::flush() {
  alarm_.cancel();
  flushed_at_ = tasks_.loop().now();
  if (beat_has_news_ && !beat_under_way_ && flushed_at_ >= next_beat()) begin_beat();
  Round round{game_->info(read_clock_()), CursorRound(subscribers_, rounds_++), std::nullopt};
  Subscribers too_slow;
  std::size_t beats = 0;
  bool postponed = false;
  for (const auto& client : subscribers_) {
    Feed& feed = client->feed;
    const bool beat = feed.needs_beat && ++beats <= most_beats_in_a_round;
    feed.needs_beat = feed.needs_beat && !beat;
    feed.needs_scores = feed.needs_scores || (beat && beat_has_scores_);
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
      client->channel->send(proto::encode(update));
    }
  }

  events_.clear();
  tiles_.changes.clear();
  tiles_.forget_encodings();
  for (Blocks& blocks : blocks_) blocks.layer.forget_encodings();
  beat_under_way_ = beats > most_beats_in_a_round;
  if (beat_under_way_ || postponed) alarm_.set(flushed_at_ + tick());
  if (beat_has_news_) alarm_.set(std::max(next_beat(), flushed_at_ + tick()));
  for (const auto& client : too_slow) drop_reader_(client->info.id);
}

// A slow reader gets no queue of updates: only a note of what to send afresh when it has drained.
void Broadcaster::hold_back(Subscriber& client, bool beat) {
  Feed& feed = client.feed;
  feed.behind = feed.needs_all_cursors = true;
  feed.tiles.miss(tiles_.changes);
  if (!beat) return;
  for (WindowFeed& window : feed.windows) window.subscription.miss(blocks_[window.level].layer.changes);
}

proto::EncodedUpdate Broadcaster::build_update(Subscriber& client, Round& round, bool beat) {
  Feed& feed = client.feed;
  proto::EncodedUpdate update{.events = std::exchange(feed.events, {}),
                              .acks = std::exchange(feed.acks, {}),
                              .bans = std::exchange(feed.bans, std::nullopt)};
  if (std::exchange(feed.needs_room, false)) update.room = room_;
  feed.tiles.serve(update, tiles_, round.game.size().rect(), true);
  for (auto& [level, subscription] : feed.windows)
    subscription.serve(update, blocks_[level].layer, game_->overview.blocks(level), beat);
  round.cursors.deliver(client, crowd(), update);
  if (std::exchange(feed.needs_scores, false)) {
    if (!round.scoreboard) round.scoreboard.emplace(game_->scores(), subscribers_);
    update.scores = round.scoreboard->rows_for(client.info.id);
  }
  if (const auto result = std::exchange(feed.result, nullptr)) update.result = result_for(client.info.id, *result);

  const bool was_behind = std::exchange(feed.behind, false);
  const proto::GameChange change = proto::difference(feed.game, round.game);
  const bool worth_a_write = change.phase || change.paused || beat || was_behind || !crowd() || !update.empty();
  if (worth_a_write && change != proto::GameChange{}) {
    update.game = change;
    feed.game = round.game;
  }
  return update;
}

}  // namespace isosweep::server
