#include "server/admin/janitor.hpp"

#include "server/store/disk_space.hpp"
#include "server/store/retention.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::seconds first_sweep_delay{1};
constexpr std::chrono::minutes sweep_interval{1};

}  // namespace

Janitor::Janitor(core::Loop& loop, Backend& backend, const Shards& shards)
    : tasks_(loop, backend.store), backend_(backend), shards_(shards), alarm_(tasks_, [this] { sweep(); }) {
  alarm_.set_after(first_sweep_delay);
}

void Janitor::sweep() {
  backend_.address_limiter.forget_quiet(tasks_.loop().now());
  visit_cutoff_ = tasks_.loop().wall_time() - std::chrono::days(backend_.config.keep_rooms_days);
  const auto job = [&config = backend_.config, cutoff = visit_cutoff_,
                    now = tasks_.loop().wall_time()](store::Database& database) {
    store::expire_games(database, now - std::chrono::days(config.keep_games_days), config.keep_games);
    return store::expired_rooms(database, cutoff);
  };
  tasks_.save(job, [this](const std::optional<std::vector<std::string>>& expired) {
    for (const std::string& name : expired.value_or(std::vector<std::string>())) {
      Shard& shard = shards_.of(name);
      shard.loop().post([&shard, name] { shard.retire(name); });
    }
    keep_present_players();
  });
}

// A visit is saved when it begins and ends, so a long one looks like an absence.
void Janitor::keep_present_players() {
  const auto report = tasks_.channel<bool>([this](bool kept) {
    // Nobody is forgotten in this sweep unless everyone who is present has been noted.
    if (!kept) visit_cutoff_ = {};
    if (--rooms_awaited_ == 0) erase_next_piece();
  });
  const auto keep = [&store = backend_.store, report, cutoff = visit_cutoff_,
                     now = tasks_.loop().wall_time()](const std::variant<Room*, proto::Error>& found) {
    const auto* room = std::get_if<Room*>(&found);
    if (!room) return report(true);
    std::vector<PlayerId> present;
    for (const auto& member : (*room)->member_list().members()) present.push_back(member->info.id);
    store.write([key = (*room)->key(), present, cutoff,
                 now](store::Database& database) { store::keep_players(database, key, present, cutoff, now); },
                report);
  };
  for (const auto& [name, state] : backend_.census.rooms()) {
    if (state.players == 0) continue;
    ++rooms_awaited_;
    Shard& shard = shards_.of(name);
    shard.loop().post([&shard, room = name, keep] { shard.visit(room, keep); });
  }
  if (rooms_awaited_ == 0) erase_next_piece();
}

void Janitor::erase_next_piece() {
  const auto job = [cutoff = visit_cutoff_, limit = static_cast<std::size_t>(backend_.config.max_disk_mib)
                                                    << 20U](store::Database& database) {
    return store::erase_expired_games(database) || store::erase_to_fit(database, limit) ||
           store::forget_players(database, cutoff);
  };
  tasks_.save(job, [this](std::optional<bool> more) {
    if (more.value_or(false)) return erase_next_piece();
    alarm_.set_after(sweep_interval);
  });
}

}  // namespace isosweep::server
