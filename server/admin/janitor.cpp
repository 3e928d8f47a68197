#include "server/admin/janitor.hpp"

#include "common/board/dates.hpp"
#include "server/store/copies/import.hpp"
#include "server/store/daily_records.hpp"
#include "server/store/disk_space.hpp"
#include "server/store/retention.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::seconds first_sweep_delay{1};
constexpr std::chrono::minutes sweep_interval{1};

}  // namespace

Janitor::Janitor(core::Loop& loop, Backend& backend)
    : tasks_(loop, backend.store), backend_(backend), alarm_(tasks_, [this] { sweep(); }) {
  alarm_.set_after(first_sweep_delay);
}

void Janitor::sweep() {
  backend_.address_limiter.forget_quiet(tasks_.loop().now());
  const game::TimePoint now = tasks_.loop().wall_time();
  const std::chrono::days rooms_kept(backend_.config.keep_rooms_days);
  cutoffs_ = {.addresses = now - store::address_lifetime,
              .visitors = now - store::visitor_lifetime,
              .idle_players = now - rooms_kept,
              .active_players = now - std::max(rooms_kept, store::least_person_lifetime)};
  const auto job = [&config = backend_.config, cutoffs = cutoffs_, now](store::Database& database) {
    const game::TimePoint games_cutoff = now - std::chrono::days(config.keep_games_days);
    store::expire_games(database, games_cutoff, config.keep_games);
    store::expire_daily_replays(database, date_of(std::max(games_cutoff, game::TimePoint{})));
    store::abandon_imports(database, now - std::chrono::days(1));
    store::expire_leftovers(database, cutoffs, now);
    return store::expired_rooms(database, cutoffs.idle_players);
  };
  tasks_.save(job, [this](const std::optional<std::vector<std::string>>& expired) {
    for (const std::string& name : expired.value_or(std::vector<std::string>())) {
      Shard& shard = backend_.shards.of(name);
      shard.loop().post([&shard, name] { shard.retire(name); });
    }
    keep_present_players();
  });
}

// A visit is saved when it begins and ends, so a long one looks like an absence.
void Janitor::keep_present_players() {
  const auto report = tasks_.channel<bool>([this](bool kept) {
    // Nobody is forgotten in this sweep unless everyone who is present has been noted.
    if (!kept) cutoffs_ = {};
    if (--rooms_awaited_ == 0) erase_next_piece();
  });
  const auto keep = [&store = backend_.store, report, cutoff = std::max(cutoffs_.idle_players, cutoffs_.visitors),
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
    Shard& shard = backend_.shards.of(name);
    shard.loop().post([&shard, room = name, keep] { shard.visit(room, keep); });
  }
  if (rooms_awaited_ == 0) erase_next_piece();
}

void Janitor::erase_next_piece() {
  // Each of the other servers notes who is present in its own sweep.
  const auto grace = sweep_interval * (backend_.cluster ? 5 : 0);
  store::Cutoffs cutoffs = cutoffs_;
  for (game::TimePoint* cutoff : {&cutoffs.visitors, &cutoffs.idle_players, &cutoffs.active_players}) *cutoff -= grace;
  const auto job = [cutoffs, limit = static_cast<std::size_t>(backend_.config.max_disk_mib)
                                     << 20U](store::Database& database) {
    return store::erase_expired_games(database) || store::erase_to_fit(database, limit) ||
           store::expire_addresses(database, cutoffs) || store::expire_players(database, cutoffs) ||
           store::expire_people(database, cutoffs);
  };
  tasks_.save(job, [this](std::optional<bool> more) {
    if (more.value_or(false)) return erase_next_piece();
    alarm_.set_after(sweep_interval);
  });
}

}  // namespace isosweep::server
