#include "server/rooms/janitor.hpp"

#include "server/store/retention.hpp"

namespace isosweep::rooms {
namespace {

constexpr std::chrono::seconds first_sweep_delay{1};
constexpr std::chrono::minutes sweep_interval{1};

}  // namespace

Janitor::Janitor(Loop& loop, Services& services, const Shards& shards)
    : tasks_(loop, services), shards_(shards), alarm_(tasks_, [this] { sweep(); }) {
  alarm_.set_after(first_sweep_delay);
}

void Janitor::sweep() {
  Services& services = tasks_.services();
  services.gate.forget_quiet(tasks_.loop().now());
  const auto job = [&config = services.config, now = tasks_.loop().wall_time()](store::Database& database) {
    store::expire_games(database, now - std::chrono::days(config.keep_games_days), config.keep_games);
    return store::expired_rooms(database, now - std::chrono::days(config.keep_rooms_days));
  };
  tasks_.save(job, [this](const std::optional<std::vector<std::string>>& expired) {
    for (const std::string& name : expired.value_or(std::vector<std::string>())) {
      Shard& shard = shards_.of(name);
      shard.loop().post([&shard, name] { shard.retire(name); });
    }
    erase_next_piece();
  });
}

void Janitor::erase_next_piece() {
  const auto cutoff = tasks_.loop().wall_time() - std::chrono::days(tasks_.services().config.keep_rooms_days);
  const auto job = [cutoff](store::Database& database) {
    return store::erase_expired_games(database) || store::forget_players(database, cutoff);
  };
  tasks_.save(job, [this](std::optional<bool> more) {
    if (more.value_or(false)) return erase_next_piece();
    alarm_.set_after(sweep_interval);
  });
}

}  // namespace isosweep::rooms
