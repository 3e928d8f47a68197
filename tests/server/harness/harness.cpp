#include "tests/server/harness/harness.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "proto/codec.hpp"
#include "server/store/sqlite/sqlite_database.hpp"
#include "tests/server/harness/memoised.hpp"

namespace isosweep::testing {

void run_script(store::Database& database, const std::string& script) {
  dynamic_cast<store::SqliteDatabase&>(database).run_script(script);
}

void ManualLoop::post(std::function<void()> task) {
  const std::scoped_lock lock(mutex_);
  posted_.push_back(std::move(task));
}

void ManualLoop::post_at(core::Instant when, std::function<void()> task) { timers_.emplace(when, std::move(task)); }

game::TimePoint ManualLoop::wall_time() const {
  return game::TimePoint(std::chrono::floor<std::chrono::milliseconds>(now_.time_since_epoch())) + wall_offset;
}

bool ManualLoop::run_due() {
  std::vector<std::function<void()>> due;
  {
    const std::scoped_lock lock(mutex_);
    due.swap(posted_);
  }
  while (!timers_.empty() && timers_.begin()->first <= now_)
    due.push_back(std::move(timers_.extract(timers_.begin()).mapped()));
  for (const auto& task : due) task();
  return !due.empty();
}

void ManualLoop::skip_towards(core::Instant limit) {
  now_ = timers_.empty() ? limit : std::clamp(timers_.begin()->first, now_, limit);
}

void TestClient::write(std::string text) {
  const auto decoded = memoised<proto::decode_request>(text);
  if (const auto id = std::visit([](const auto& either) { return either.id; }, *decoded)) unanswered.insert(*id);
  outgoing_.push_back(std::move(text));
}

void TestClient::request(const proto::Request& request) { write(proto::encode(request)); }

proto::RequestId TestClient::ask(proto::RequestBody body, std::optional<GameId> game, std::optional<proto::Seq> seq) {
  request({std::move(body), ++last_id_, game, seq});
  return last_id_;
}

void TestClient::hang_up() {
  closed_with = server::CloseCode::normal;
  channel->closed();
}

bool TestClient::exchange() {
  // As a real connection, it reports a drain only after a backlog or when asked.
  awaits_drain_ = awaits_drain_ || stalled;
  const bool drains = !stalled && (awaits_drain_ || !incoming_.empty());
  if (drains) {
    for (const std::string& text : std::exchange(incoming_, {})) read(text);
    if (std::exchange(awaits_drain_, false)) channel->drained();
  }
  if (held_ || closed_with || outgoing_.empty()) return drains;
  channel->receive(outgoing_.front());
  outgoing_.pop_front();
  return true;
}

void TestClient::note_answer(proto::RequestId id) {
  const auto waiting = unanswered.find(id);
  if (waiting == unanswered.end()) throw std::logic_error("request " + std::to_string(id) + " was answered too often");
  unanswered.erase(waiting);
}

void TestClient::read(const std::string& text) {
  transcript.push_back(text);
  const auto decoded = memoised<proto::decode_server_message>(text);
  if (const auto* error = std::get_if<proto::Error>(&*decoded)) throw std::logic_error(error->message + " In: " + text);
  const auto& message = std::get<proto::ServerMessage>(*decoded);
  if (const auto* greeting = std::get_if<proto::Welcome>(&message)) {
    replica.apply(welcome.emplace(*greeting));
  } else if (const auto* update = std::get_if<proto::Update>(&message)) {
    replica.apply(*update);
    for (const proto::RequestId id : update->acks) note_answer(id);
    updates.push_back(*update);
  } else if (const auto* error = std::get_if<proto::Error>(&message)) {
    if (error->id) note_answer(*error->id);
    errors.push_back(*error);
  } else {
    download += std::get<proto::ReplayPart>(message).data;
  }
}

Harness::Harness(const server::Config& config, std::optional<game::TimePoint> wall_time)
    : backend(config, wall_time.value_or(loop.wall_time())) {
  loop.wall_offset = backend.started_at - loop.wall_time();
  spdlog::set_level(spdlog::level::off);
  shard = backend.make_shard(loop);
}

Harness::~Harness() {
  shard.reset();
  backend.finish();
  // What was posted may hold shares of the backend's quotas.
  while (loop.run_due()) {
  }
}

TestClient& Harness::connect(const std::string& room, const std::string& address) {
  TestClient& client = clients.emplace_back();
  client.channel = shard->connect(client, room, address);
  return client;
}

TestClient& Harness::begin_join(const std::string& room, proto::Join join, const std::string& address) {
  TestClient& client = connect(room, address);
  client.request({std::move(join)});
  client.request({proto::View{{0, 0, proto::max_view_side, proto::max_view_side}}});
  return client;
}

TestClient& Harness::join(const std::string& room, proto::Join join, const std::string& address) {
  TestClient& client = begin_join(room, std::move(join), address);
  settle();
  return client;
}

void Harness::drop_clients() {
  for (TestClient& client : clients) client.hang_up();
  clients.clear();
}

bool Harness::turn() {
  bool worked = loop.run_due();
  for (TestClient& client : clients) worked = client.exchange() || worked;
  return worked;
}

void Harness::settle() {
  do {
    while (turn()) {
    }
    // Most jobs are done sooner than the shortest sleep.
    if (backend.workers.load() > 0) std::this_thread::yield();
    while (backend.workers.load() > 0) std::this_thread::sleep_for(std::chrono::microseconds(50));
    backend.store.write_and_wait([](store::Database&) {});
  } while (turn());
}

void Harness::advance(core::Instant::duration time) {
  const core::Instant end = loop.now() + time;
  for (settle(); loop.now() < end; settle()) loop.skip_towards(end);
}

game::Game Harness::stored_game(const std::string& room, int team) {
  std::optional<core::GameRecord> record;
  backend.store.read([&](store::Database& database) {
    const store::GameKey key = store::load_room(database, room).value().game;
    record = store::load_game(database, team == 0 ? key : store::team_key(key, team));
  });
  return game::Game(record->rules, record->layout, std::move(record->snapshot));
}

std::optional<std::string> disagreement(const TestClient& client, game::PublicView truth, TileRect view) {
  const proto::GameInfo& game = client.replica.game();
  const game::Status& status = truth.status();
  if (game.size() != truth.rules().size || game.phase != status.phase || game.revealed != status.revealed ||
      game.flags != status.flags || game.mines_hit != status.mines_hit) {
    return "the game's fields differ";
  }
  std::optional<std::string> found;
  view = intersection(view, game.size().rect());
  for_each_chunk(view, [&](ChunkPos chunk) {
    const game::SharedTiles tiles = truth.tiles(chunk);
    for_each_tile(intersection(view, chunk_rect(game.size(), chunk)), [&](TilePos tile) {
      const PlayerId holder = truth.holder(tile);
      const bool hidden = holder != nobody && holder != client.replica.me();
      if (!found && (hidden ? !is_lantern(client.replica.cell(tile)) : client.replica.cell(tile) != tiles->cells[tile]))
        found = fmt::format("tile {},{} differs", tile.x, tile.y);
    });
    for (const auto [player, tile] : tiles->owners) {
      if (!found && view.contains(tile) && client.replica.owner(tile) != player)
        found = fmt::format("the owner of {},{} differs", tile.x, tile.y);
    }
  });
  return found;
}

}  // namespace isosweep::testing
