#include "server/rooms/backend.hpp"

namespace isosweep::server {

Backend::Backend(Config settings, game::TimePoint now)
    : config(std::move(settings)),
      started_at(now),
      address_limiter(config),
      connections(static_cast<std::size_t>(config.max_connections)),
      board_memory(static_cast<std::size_t>(config.max_board_memory_mib) << 20U),
      store(config.data),
      quick_work(std::clamp(std::thread::hardware_concurrency(), 2U, 8U), static_cast<std::size_t>(config.max_jobs)),
      long_work(2, static_cast<std::size_t>(config.max_jobs)),
      password_work(1, static_cast<std::size_t>(config.max_jobs)) {
  if (!store.write_and_wait([now](store::Database& database) { ensure_main_room(database, now); })) {
    throw store::StoreError("Cannot save in " + config.data.string() + ": " + store.trouble().value_or("no cause") +
                            ".");
  }
}

std::unique_ptr<Shard> Backend::make_shard(Loop& loop) {
  const RoomParts parts{config, store, counters, census, authenticator_, boards_, advisor_, replays_, started_at};
  return std::make_unique<Shard>(loop, parts, loader_);
}

void Backend::finish() {
  password_work.stop();
  long_work.stop();
  quick_work.stop();
  store.write_and_wait([](store::Database&) {});
}

}  // namespace isosweep::server
