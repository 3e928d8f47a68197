#include "server/journal/store_archive.hpp"

#include "common/formats/replay_file.hpp"
#include "core/runtime/limits.hpp"
#include "core/runtime/refusals.hpp"
#include "server/store/lazy_game.hpp"
#include "server/store/race_records.hpp"

namespace isosweep::server {

std::optional<core::GameRecord> StoreArchive::outline(GameId game) const {
  return store_.read(
      [&](store::Database& database) { return store::load_outline(database, store::game_key(room_, game)); });
}

core::GameRecord StoreArchive::load(GameId game) const {
  auto record = store_.read([&](store::Database& database) {
    return store::load_game_to_play(store_, database, store::game_key(room_, game));
  });
  if (!record) throw core::StoreError("it has been erased");
  return std::move(*record);
}

game::SharedLayout StoreArchive::layout(GameId game, const Rules& rules) const {
  return store::read_layout_left_behind(store_, store::game_key(room_, game), rules);
}

std::optional<game::Replay> StoreArchive::read_replay(store::GameKey key, const std::string& address,
                                                      std::unique_ptr<core::Reservation>& memory) const {
  return store_.read([&](store::Database& database) {
    memory = memory_.take(address, store::replay_memory(database, key), nullptr);
    return memory ? store::load_replay(database, key, core::max_replay_commands) : std::nullopt;
  });
}

std::optional<game::Replay> StoreArchive::replay(GameId game, const std::string& address,
                                                 std::unique_ptr<core::Reservation>& memory) const {
  auto found = read_replay(store::game_key(room_, game), address, memory);
  if (memory && !found) throw core::StoreError("it has been erased");
  return found;
}

core::Archive::FileOrError StoreArchive::replay_file(GameId game, int team, PlayerId player,
                                                     const std::string& address) const {
  const auto key = store_.read([&](store::Database& database) {
    return store::replay_key(database, store::game_key(room_, game), team, player);
  });
  if (!key) return core::refusals::no_finished_game(game, false);
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(files_, [](const auto& entry) { return entry.second.expired(); });
    if (auto file = files_[*key].lock()) return file;
  }
  std::unique_ptr<core::Reservation> memory;
  auto found = read_replay(*key, address, memory);
  if (!memory) return core::refusals::out_of_memory("that replay");
  if (!found) return core::refusals::no_finished_game(game, *key < 0);
  std::string bytes = formats::write_replay(*found);
  found.reset();
  bytes.shrink_to_fit();
  memory->resize(bytes.capacity());
  auto file = std::make_shared<const core::ReplayFile>(core::ReplayFile{std::move(bytes), std::move(memory)});
  const std::scoped_lock lock(mutex_);
  if (auto built_meanwhile = files_[*key].lock()) return built_meanwhile;
  files_[*key] = file;
  return file;
}

}  // namespace isosweep::server
