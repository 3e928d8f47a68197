#include "server/rooms/room_loader.hpp"

#include <spdlog/spdlog.h>

#include "server/match/ranking.hpp"
#include "server/store/lazy_game.hpp"

namespace isosweep::server {

namespace {

std::variant<LoadedRoom, proto::Error> read_room(store::Store& store, store::Database& database,
                                                 const BoardFactory& boards, const std::string& name,
                                                 const std::string& address) {
  auto room = store::load_room(database, name);
  if (!room) return no_such_room(name);
  auto record = store::load_game_lazily(store, database, room->game);
  if (!record) throw store::Damaged("its game is missing");
  const auto reserve = [&, size = record->rules.size] { return boards.reserve_memory(address, size); };
  auto share = reserve();
  if (!share) return refusals::out_of_memory();
  Table table(room->key, std::move(*record), std::move(*share));
  if (table.race && !table.race->load(database, reserve)) return refusals::out_of_memory();
  if (LiveGame& live = *table.game; !table.race && is_over(live.status().phase)) {
    live.conclude(store::load_best_times(database, ranking_of(live.rules()), live.team_size()));
  }
  return LoadedRoom{std::move(*room), std::move(table)};
}

std::variant<LoadedRoom, proto::Error> load_room(store::Store& store, const BoardFactory& boards,
                                                 const std::string& name, const std::string& address) {
  std::variant<LoadedRoom, proto::Error> outcome;
  try {
    store.read([&](store::Database& database) { outcome = read_room(store, database, boards, name, address); });
  } catch (const store::StoreError& error) {
    spdlog::error("Cannot load room {}: {}", name, error.what());
    return refusals::unreadable_room();
  }
  return outcome;
}

}  // namespace

proto::Error no_such_room(const std::string& name) {
  return {proto::ErrorCode::no_such_room, fmt::format("There is no room named {}.", name)};
}

void ensure_main_room(store::Database& database, const Config& config, game::TimePoint now) {
  const auto [settings, options] = config.main_settings.value_or(proto::Create{});
  const store::RoomRecord usual{.name = std::string(main_room)};
  const auto room = store::load_room(database, main_room);
  const store::RoomKey key = room ? room->key : store::insert_room(database, usual, now);
  const store::GameRecord wanted = make_game(settings, room ? room->last_game + 1 : 1, nobody, "");
  if (!room) store::insert_game(database, key, wanted, now);
  if (!config.main_settings) return;
  store::save_room_options(database, key, options.listed.value_or(usual.listed), options.hints.value_or(usual.hints),
                           options.freeze_seconds.value_or(usual.freeze_seconds));
  const auto current = room ? store::load_outline(database, room->game) : std::nullopt;
  if (current && current->rules != wanted.rules && current->snapshot.status.phase != Phase::playing) {
    store::insert_game(database, key, wanted, now);
  }
}

void RoomLoader::load(Tasks& tasks, const std::string& name, const std::string& address, const Done& done) const {
  const auto job = [this, name, address] {
    auto outcome = load_room(store_, boards_, name, address);
    if (auto* loaded = std::get_if<LoadedRoom>(&outcome)) {
      // Time that the server was down is no absence of the owner's.
      loaded->record.owner_seen_at = std::max(loaded->record.owner_seen_at, started_at_);
    }
    return outcome;
  };
  tasks.work(workers_, {address}, job, done, done);
}

}  // namespace isosweep::server
