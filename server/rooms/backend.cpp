#include "server/rooms/backend.hpp"

#include "core/match/new_game.hpp"
#include "server/rooms/safety_copies.hpp"

namespace isosweep::server {

Backend::Backend(Config settings, game::TimePoint now)
    : config(std::move(settings)),
      started_at(now),
      address_limiter(config),
      connections(static_cast<std::size_t>(config.max_connections)),
      board_memory(static_cast<std::size_t>(config.max_board_memory_mib) << 20U),
      store(config.data,
            [this](const store::DataFolder& data, int version) { copy_before_migration(config, data, version); }),
      workers(static_cast<std::size_t>(config.max_jobs)) {
  if (const auto refusal = config.main_settings
                               ? core::settings_refusal(config.main_settings->settings, config.max_tiles)
                               : std::nullopt) {
    throw std::runtime_error("--main-settings: " + refusal->message);
  }
  copy_before_keeping_less(config, store);
  if (!store.write_and_wait([this, now](store::Database& database) { ensure_main_room(database, config, now); })) {
    throw core::StoreError("Cannot save in " + config.data.string() + ": " + store.trouble().value_or("no cause") +
                           ".");
  }
}

std::unique_ptr<Shard> Backend::make_shard(core::Loop& loop) {
  return std::make_unique<Shard>(
      loop, RoomParts{config, store, census, counters, board_memory, workers, authenticator_}, started_at);
}

void Backend::finish() {
  for (const auto& each : workers.all()) each.pool.stop();
  store.write_and_wait([](store::Database&) {});
}

}  // namespace isosweep::server
