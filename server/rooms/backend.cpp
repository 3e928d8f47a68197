#include "server/rooms/backend.hpp"

#include "core/match/new_game.hpp"
#include "server/postgres/open.hpp"
#include "server/rooms/safety_copies.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace isosweep::server {
namespace {

Backend::Storage open_storage(const Config& config, Census& census) {
  if (config.database.empty()) {
    return {std::make_unique<store::SqliteStore>(config.data, [&config](const store::Original& data, int version) {
      copy_before_migration(config, data, version);
    })};
  }
  auto [store, cluster] = postgres::open_shared_store(config.database, config.data, census);
  return {std::move(store), std::move(cluster)};
}

}  // namespace

Backend::Backend(Config settings, game::TimePoint now)
    : config(std::move(settings)),
      started_at(now),
      address_limiter(config),
      connections(static_cast<std::size_t>(config.max_connections)),
      board_memory(static_cast<std::size_t>(config.max_board_memory_mib) << 20U),
      storage(open_storage(config, census)),
      workers(static_cast<std::size_t>(config.max_jobs)) {
  if (const auto refusal = config.main_settings
                               ? core::settings_refusal(config.main_settings->settings, config.max_tiles, now)
                               : std::nullopt) {
    throw std::runtime_error("--main-settings: " + refusal->message);
  }
  copy_before_keeping_less(config, store);
  const auto set_up_main = [this, now](store::Database& database) {
    // In a cluster it may be in play elsewhere, so its settings are applied whenever it wakes.
    if (!cluster || store::find_room(database, main_room) == 0) ensure_main_room(database, config, now);
  };
  if (!store.write_and_wait(set_up_main)) {
    throw core::StoreError("Cannot save in " + config.data.string() + ": " + store.trouble().value_or("no cause") +
                           ".");
  }
}

std::unique_ptr<Shard> Backend::make_shard(core::Loop& loop) {
  const auto review = [this](const auto& places) { tell_rooms(places, PlayerNews::changed); };
  auto shard = std::make_unique<Shard>(
      loop, RoomParts{config, store, cluster, census, counters, board_memory, workers, authenticator, review},
      started_at);
  shards.add(*shard);
  return shard;
}

void Backend::tell_rooms(const std::vector<store::PlayerPlace>& places, PlayerNews news) {
  shards.for_each_player(places, news);
  if (cluster && !places.empty()) cluster->tell_others(letter_about(places, news), [] {});
}

void Backend::apply_blocks() {
  for (const Subnet& subnet : blocks.reload())
    shards.in_every_room([subnet](Room& room) { room.dismiss_blocked(subnet); });
}

void Backend::finish() {
  for (const auto& each : workers.all()) each.pool.stop();
  store.write_and_wait([](store::Database&) {});
}

}  // namespace isosweep::server
