#include "server/rooms/room_loader.hpp"

#include <spdlog/spdlog.h>

#include "core/match/new_game.hpp"
#include "core/modes/contests.hpp"
#include "server/journal/store_journal.hpp"
#include "server/store/lazy_game.hpp"

namespace isosweep::server {

namespace {

std::variant<LoadedRoom, proto::Error> read_room(store::Store& store, store::Database& database,
                                                 core::MemoryQuota& memory, const std::string& name,
                                                 const std::string& address) {
  auto room = store::load_room(database, name);
  if (!room) return no_such_room(name);
  auto record = store::load_game_to_play(store, database, room->game);
  if (!record) throw core::Damaged("its game is missing");
  const auto reserve = [&, size = record->rules.size] {
    return memory.take(address, core::least_board_memory(size), nullptr);
  };
  auto reserved = reserve();
  auto contest = reserved ? core::make_contest(std::move(*record), std::move(reserved), reserve) : nullptr;
  if (!contest) return core::refusals::out_of_memory();
  if (const auto ranking = is_over(contest->status().phase) ? contest->ranking() : std::nullopt) {
    contest->conclude(best_times_beside(database, *ranking, room->game));
  }
  return LoadedRoom{std::move(*room), std::move(contest)};
}

}  // namespace

std::variant<LoadedRoom, proto::Error> load_room(store::Store& store, core::MemoryQuota& memory,
                                                 const std::string& name, const std::string& address) {
  try {
    return store.read([&](store::Database& database) { return read_room(store, database, memory, name, address); });
  } catch (const core::StoreError& error) {
    spdlog::error("Cannot load room {}: {}", name, error.what());
    return core::refusals::unreadable_room();
  }
}

proto::Error no_such_room(const std::string& name) {
  return {proto::ErrorCode::no_such_room, fmt::format("There is no room named {}.", name)};
}

void ensure_main_room(store::Database& database, const Config& config, game::TimePoint now) {
  const auto [settings, options] = config.main_settings.value_or(proto::Create{});
  const store::RoomRecord usual{.name = std::string(main_room)};
  const auto room = store::load_room(database, main_room);
  const store::RoomKey key = room ? room->key : store::insert_room(database, usual, now);
  const core::GameRecord wanted = core::make_game(settings, room ? room->last_game + 1 : 1, nobody, "", now);
  if (!room) store::insert_game(database, key, wanted, now);
  if (!config.main_settings) return;
  store::save_room_options(database, key, proto::changed(usual.options, options));
  const auto current = room ? store::load_outline(database, room->game) : std::nullopt;
  if (current && !current->rules.plays_like(wanted.rules) && current->snapshot.status.phase != Phase::playing) {
    store::insert_game(database, key, wanted, now);
  }
}

}  // namespace isosweep::server
