#include "server/postgres/posix/postgres_cluster.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/admission/secrets.hpp"
#include "server/postgres/posix/postgres_schema.hpp"

namespace isosweep::postgres {
namespace {

using namespace std::chrono_literals;

constexpr auto time_between_turns = 100ms;
constexpr auto time_between_renewals = 500ms;
constexpr auto time_between_measurements = 15s;
constexpr auto patience_for_leases = 2s;

}  // namespace

PostgresCluster::PostgresCluster(PostgresStore& store, server::Census& census)
    : store_(store),
      census_(census),
      key_(server::make_token()),
      connections_(store.connection(), PostgresDatabase::Access::write, patience_for_leases) {
  connections_.use([this](PostgresDatabase& database) {
    own_host_ = database.pipeline().own_host();
    take_turn(database);
  });
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void PostgresCluster::serve(server::Endpoint address, Hooks hooks) {
  const std::scoped_lock turn(turn_);
  {
    const std::scoped_lock lock(mutex_);
    address_ = std::move(address);
  }
  connections_.use([this](PostgresDatabase& database) {
    renew_term(database, {as_peer(), {}});
    end_terms_at_same_address(database, as_peer());
  });
  hooks_ = std::move(hooks);
}

void PostgresCluster::run(const std::stop_token& stop) {
  std::condition_variable_any nothing;
  std::unique_lock turn(turn_);
  while (!nothing.wait_for(turn, stop, time_between_turns, [&] { return stop.stop_requested(); })) {
    std::optional<std::string> failure;
    try {
      connections_.use([this](PostgresDatabase& database) { take_turn(database); });
    } catch (const std::exception& error) {
      failure = error.what();
    }
    note_reachable(failure);
    // By now another server may have the rooms, and their players must go there.
    if (failure && Clock::now() > renewed_at_ + lease_length) store_.set_term(0);
    if (store_.term() == 0) drop_rooms();
    mailbox_.expire([this](std::int64_t term) { return can_forward_to(term); });
  }
}

void PostgresCluster::take_turn(PostgresDatabase& database) {
  const bool is_due = Clock::now() > renewed_at_ + time_between_renewals;
  if (const auto problem = is_due ? version_problem(database) : std::nullopt) {
    store_.set_term(0);
    if (hooks_) hooks_->give_up("Cannot use the PostgreSQL database: " + *problem + ".");
    return;
  }
  if (!has_rooms_) {
    start_term(database);
  } else if (is_due && store_.term() != 0) {
    renew(database);
  }
  if (store_.term() != 0 && hooks_) mailbox_.exchange(database, last_term_, hooks_->receive);
  if (Clock::now() > measured_at_ + time_between_measurements) {
    measured_at_ = Clock::now();
    store_.set_file_bytes(
        *database.value<std::uintmax_t>("SELECT CAST(sum(pg_total_relation_size(oid)) AS bigint) FROM pg_class WHERE "
                                        "relkind = 'r' AND relnamespace = CAST(current_schema() AS regnamespace)"));
  }
}

void PostgresCluster::start_term(store::Database& database) {
  if (last_term_ != 0) end_term(database, last_term_);
  renewed_at_ = Clock::now();
  last_term_ = begin_term(database, as_peer());
  note_servers(database);
  note_reachable(std::nullopt);
  if (hooks_) hooks_->catch_up();
  store_.set_term(last_term_);
  has_rooms_ = true;
}

void PostgresCluster::renew(store::Database& database) {
  const auto asked_at = Clock::now();
  if (!renew_term(database, {as_peer(), census_.rooms()})) {
    spdlog::warn("This server's lease had lapsed, so its rooms were freed for the others");
    return store_.set_term(0);
  }
  renewed_at_ = asked_at;
  if (const int ended = end_lapsed_terms(database))
    spdlog::warn("Servers that stopped answering, whose rooms are now free: {}", ended);
  note_servers(database);
  rooms_held_ = release_idle_rooms(database, last_term_, census_);
  if (store_.trouble()) store_.write([](store::Database&) {}, nullptr, store::Store::Kind::within_room);
}

void PostgresCluster::note_servers(store::Database& database) {
  std::vector<std::int64_t> terms;
  server::Census::Rooms elsewhere;
  for (LiveServer& server : list_servers(database)) {
    terms.push_back(server.peer.term);
    if (server.peer.term != last_term_) elsewhere.merge(server.rooms);
  }
  census_.set_elsewhere(std::move(elsewhere));
  const std::scoped_lock lock(mutex_);
  terms_ = std::move(terms);
  for (const std::int64_t term : terms_) newest_term_ = std::max(newest_term_, term);
}

void PostgresCluster::drop_rooms() {
  if (!std::exchange(has_rooms_, false)) return;
  {
    const std::scoped_lock lock(mutex_);
    terms_.clear();
  }
  rooms_held_ = 0;
  if (hooks_) hooks_->drop_rooms();
  store_.release_doubtful();
}

void PostgresCluster::note_reachable(const std::optional<std::string>& failure) {
  store_.set_reachable(!failure);
  if (std::exchange(reachable_, !failure) == !failure) return;
  if (failure) return spdlog::error("Cannot reach the database: {}", *failure);
  spdlog::info("The database answers again");
}

void PostgresCluster::resign() {
  if (!thread_.joinable()) return;
  thread_ = {};
  drop_rooms();
  hooks_.reset();
  store_.set_term(0);
  mailbox_.close();
  try {
    if (reachable_) connections_.use([this](PostgresDatabase& database) { end_term(database, last_term_); });
  } catch (const std::exception& error) {
    spdlog::warn("The rooms will be free once this server's lease lapses: {}", error.what());
  }
}

server::PeerServer PostgresCluster::as_peer() const {
  const std::scoped_lock lock(mutex_);
  return {last_term_, address_, key_};
}

bool PostgresCluster::hold(store::Database& database, const std::string& room) {
  const Claim claim = claim_room(database, store_.term(), room);
  if (claim == Claim::taken_over) database.after_commit([this] { ++handovers_; });
  return claim != Claim::refused;
}

std::optional<server::PeerServer> PostgresCluster::locate(const std::string& room, bool claim) {
  const std::int64_t term = store_.term();
  if (term == 0) throw core::StoreError(store_.trouble().value_or("this server is rejoining the others"));
  std::optional<server::PeerServer> holder;
  connections_.use([&](PostgresDatabase& database) {
    holder = holder_of(database, room);
    if (holder || !claim) return;
    const Claim outcome = claim_room(database, term, room);
    if (outcome == Claim::taken_over) ++handovers_;
    if (outcome == Claim::refused) holder = holder_of(database, room);
  });
  return holder && holder->term != term ? holder : std::nullopt;
}

bool PostgresCluster::can_forward_to(std::int64_t term) const {
  const std::scoped_lock lock(mutex_);
  return !terms_.empty() && (term > newest_term_ || std::find(terms_.begin(), terms_.end(), term) != terms_.end());
}

bool PostgresCluster::is_own_key(std::string_view key) const { return server::same_secret(key, key_); }

void PostgresCluster::tell_others(Letter letter, std::function<void()> done) {
  mailbox_.ask_others(std::move(letter), std::move(done));
}

server::Cluster::Figures PostgresCluster::figures() const {
  const std::scoped_lock lock(mutex_);
  return {terms_.size(), rooms_held_, handovers_};
}

}  // namespace isosweep::postgres
