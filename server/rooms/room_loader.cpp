#include "server/rooms/room_loader.hpp"

#include <spdlog/spdlog.h>

#include "server/match/ranking.hpp"

namespace isosweep::server {

namespace {

std::variant<LoadedRoom, proto::Error> read_room(store::Database& database, const BoardFactory& boards,
                                                 const std::string& name) {
  auto room = store::load_room(database, name);
  if (!room) return no_such_room(name);
  auto record = store::load_game(database, room->game);
  if (!record) throw store::Damaged("its game is missing");
  auto share = boards.reserve_memory(record->rules.size);
  if (!share) return refusals::out_of_memory();
  auto live = std::make_unique<LiveGame>(room->key, std::move(*record), std::move(*share));
  if (is_over(live->status().phase)) {
    live->conclude(store::load_best_times(database, preset_of(live->rules()), live->team_size()));
  }
  return LoadedRoom{std::move(*room), std::move(live)};
}

std::variant<LoadedRoom, proto::Error> load_room(store::Store& store, const BoardFactory& boards,
                                                 const std::string& name) {
  std::variant<LoadedRoom, proto::Error> outcome;
  try {
    store.read([&](store::Database& database) { outcome = read_room(database, boards, name); });
  } catch (const store::StoreError& error) {
    spdlog::error("Cannot load room {}: {}", name, error.what());
    return proto::Error{proto::ErrorCode::storage_failed, "The server could not read this room from its disk."};
  }
  return outcome;
}

}  // namespace

proto::Error no_such_room(const std::string& name) {
  return {proto::ErrorCode::no_such_room, fmt::format("There is no room named {}.", name)};
}

void ensure_main_room(store::Database& database, game::TimePoint now) {
  if (store::load_room(database, main_room)) return;
  const store::RoomKey room = store::insert_room(database, {.name = std::string(main_room)}, now);
  store::insert_game(database, room, make_game({}, 1, nobody), now);
}

void RoomLoader::load(Tasks& tasks, const std::string& name, const Done& done) const {
  tasks.work(
      workers_, [&store = store_, &boards = boards_, name] { return load_room(store, boards, name); }, done, done);
}

}  // namespace isosweep::server
