#include "server/postgres/posix/postgres_store.hpp"

#include <spdlog/spdlog.h>

#include "server/postgres/posix/postgres_schema.hpp"
#include "server/store/copies/export.hpp"

namespace isosweep::postgres {
namespace {

using namespace std::chrono_literals;
using Access = PostgresDatabase::Access;

constexpr auto writers_patience = 8s;
// A room's thread reads too.
constexpr auto readers_patience = 4s;
constexpr auto patience_for_a_copy = 60s;
constexpr const char* unreachable = "the database cannot be reached";

}  // namespace

PostgresStore::PostgresStore(const std::string& connection, const std::filesystem::path& data)
    : connection_(connection),
      data_(data),
      lock_(store::lock_data_folder(data)),
      writers_(connection, Access::write, writers_patience),
      readers_(connection, Access::read, readers_patience) {
  if (const auto problem = connection_problem(connection)) throw core::StoreError("--database " + *problem + ".");
  store::remove_scratch_folders(data);
  try {
    writers_.use(set_up_tables);
  } catch (const core::StoreError& error) {
    throw core::StoreError(fmt::format("Cannot use the PostgreSQL database: {}.", error.what()));
  }
  for (Lane* lane : {&within_rooms_, &in_turn_})
    lane->committer = std::jthread([this, lane](const std::stop_token& stop) { run_commits(*lane, stop); });
}

// The other lane ends first, and may be waiting for this one.
PostgresStore::~PostgresStore() { within_rooms_.committer.request_stop(); }

std::optional<std::string> PostgresStore::trouble() const {
  if (!reachable_) return unreachable;
  if (term_ == 0) return "this server is rejoining the others";
  if (last_write_failed()) return "the last write failed";
  return std::nullopt;
}

void PostgresStore::copy_to(const std::filesystem::path& file, const std::stop_token& stop) const {
  PostgresDatabase database(connection_, Access::read, patience_for_a_copy);
  database.transaction([&] { store::export_everything(database, file, stop); });
}

void PostgresStore::enqueue(Waiting waiting) {
  Lane& lane = waiting.kind == Kind::within_room ? within_rooms_ : in_turn_;
  {
    const std::scoped_lock lock(mutex_);
    lane.queue.push_back(std::move(waiting));
    ++lane.accepted;
  }
  lane.filled.notify_one();
}

void PostgresStore::read_snapshot(const Job& job) {
  if (!reachable_) throw core::StoreError(unreachable);
  readers_.use([&](PostgresDatabase& reader) { reader.transaction([&] { job(reader); }); });
}

void PostgresStore::run_commits(Lane& lane, const std::stop_token& stop) {
  for (;;) {
    std::vector<Waiting> group;
    {
      std::unique_lock lock(mutex_);
      if (!lane.filled.wait(lock, stop, [&] { return !lane.queue.empty(); })) return;
      group.swap(lane.queue);
      if (&lane == &in_turn_)
        changed_.wait(lock, [this, earlier = within_rooms_.accepted] { return within_rooms_.settled >= earlier; });
    }
    const bool together = commit(group, stop);
    for (const Waiting& waiting : group) waiting.report(together || (group.size() > 1 && commit({&waiting, 1}, stop)));
    const std::scoped_lock lock(mutex_);
    lane.settled += group.size();
    changed_.notify_all();
  }
}

bool PostgresStore::commit(std::span<const Waiting> group, const std::stop_token& stop) {
  const std::int64_t term = term_;
  const auto began = std::chrono::steady_clock::now();
  if (term == 0 || !reachable_) {
    note_failed_commit();
    return false;
  }
  try {
    writers_.use([&](PostgresDatabase& writer) {
      writer.transaction([&] {
        writer.run("SELECT require_term(?)", term);
        if (group.front().kind != Kind::within_room) writer.run("SELECT pg_advisory_xact_lock(?)", writers_turn);
        for (const Waiting& waiting : group) waiting.job(writer);
      });
    });
    note_commit(began);
    return true;
  } catch (const OutcomeUnknown& error) {
    spdlog::error("A commit may or may not have happened, so every room is loaded afresh: {}", error.what());
    note_failed_commit();
    end_term_in_doubt(stop);
  } catch (const std::exception& error) {
    note_failed_commit(error, group.size());
  }
  return false;
}

void PostgresStore::end_term_in_doubt(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  term_ = 0;
  changed_.wait(lock, stop, [this] { return rooms_dropped_; });
}

void PostgresStore::release_doubtful() {
  const auto set = [this](bool dropped) {
    const std::scoped_lock lock(mutex_);
    rooms_dropped_ = dropped;
    changed_.notify_all();
  };
  set(true);
  write_and_wait([](store::Database&) {});
  set(false);
}

}  // namespace isosweep::postgres
