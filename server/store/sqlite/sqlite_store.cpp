#include "server/store/sqlite/sqlite_store.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/store/sqlite/schema.hpp"

namespace isosweep::store {
namespace {

using namespace std::chrono_literals;

// Also how much a power cut can lose.
constexpr auto sync_interval = 1s;
// Moves wait while a checkpoint copies up to this much, from memory to memory.
constexpr int pages_per_copy = 1024;
// Starting the log over makes moves wait for the disk, and a restart after a crash reads all of it.
constexpr int long_log_pages = 6144;
// A log up to this long is written over, which is quicker than growing an empty file again.
constexpr int short_log_pages = 256;
constexpr std::uintmax_t least_free_bytes = 128 * 1024;

// False if it was cut short.
bool pause_for(std::chrono::milliseconds duration, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
  return !stop.stop_requested();
}

// Nothing may end a thread of the store's, and with it the server.
template <typename Work>
void log_if_it_throws(const char* name, const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    spdlog::error("{} failed: {}", name, error.what());
  }
}

}  // namespace

SqliteStore::SqliteStore(const std::filesystem::path& folder, const BeforeMigration& before_migration)
    : folder_(folder), writer_(folder_.database_path(), SqliteDatabase::Access::write) {
  if (const int version = folder_.schema_version();
      before_migration && version > 0 && version < std::ssize(migrations())) {
    before_migration(folder_, version);
  }
  try {
    if (schema_version(writer_) == 0) writer_.run_script("PRAGMA auto_vacuum = INCREMENTAL");
    writer_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        "PRAGMA journal_size_limit = 100000000; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST");
    folder_.end_inspection();
    writer_.count_logged_pages(pages_since_checkpoint_);
    migrate(writer_, migrations());
    // Opened now, so that rooms can still be read when the process has run out of file descriptors.
    read([](Database& database) { database.run("SELECT count(*) FROM probe"); });
    log_ = server_platform::open_for_syncing(folder_.database_path() + "-wal");
    file_ = server_platform::open_for_syncing(folder_.database_path());
  } catch (const std::runtime_error& error) {
    // SQLite calls it an I/O error when there is no space for the log's index.
    throw core::StoreError(
        fmt::format("Cannot set up the database {}: {}.", folder_.database_path(), trouble().value_or(error.what())));
  }
  top_up_reserve();
  committer_ = std::jthread([this](const std::stop_token& stop) { run_commits(stop); });
  upkeep_ = std::jthread([this](const std::stop_token& stop) { run_upkeep(stop); });
  if (!folder_.checked_in_full()) {
    checker_ = std::jthread([this](const std::stop_token& stop) { check_for_damage(stop); });
  }
}

void SqliteStore::enqueue(Waiting waiting) {
  {
    const std::scoped_lock lock(queue_mutex_);
    queue_.push_back(std::move(waiting));
  }
  queue_filled_.notify_one();
}

void SqliteStore::run_commits(const std::stop_token& stop) {
  for (;;) {
    std::vector<Waiting> group;
    std::optional<Checkpoint> wanted;
    {
      std::unique_lock lock(queue_mutex_);
      const auto has_work = [this] { return !queue_.empty() || checkpoint_wanted_; };
      if (!queue_filled_.wait(lock, stop, has_work)) return;
      group.swap(queue_);
      wanted = checkpoint_wanted_;
    }
    const bool together = group.empty() || commit(group);
    for (const Waiting& waiting : group) {
      // One job too large for the space that is left must not fail the others.
      const bool committed = together || (group.size() > 1 && commit({&waiting, 1})) || commit_from_reserve(waiting);
      // Shrinking the file changes no row.
      if (waiting.kind == Kind::frees_space) log_at_rest_ = false;
      waiting.report(committed);
    }
    if (wanted) {
      checkpoint(*wanted);
    } else if (pages_since_checkpoint_ >= most_uncopied_pages_) {
      checkpoint(Checkpoint::keep_log);
    }
    const std::scoped_lock lock(queue_mutex_);
    if (pages_since_checkpoint_ >= pages_per_copy && !std::exchange(much_to_copy_, true)) upkeep_due_.notify_one();
  }
}

bool SqliteStore::commit(std::span<const Waiting> group) {
  if (damaged_) return false;
  try {
    const auto began = std::chrono::steady_clock::now();
    const std::int64_t changed_before = writer_.rows_ever_changed();
    writer_.transaction([&] {
      for (const Waiting& waiting : group) waiting.job(writer_);
    });
    if (writer_.rows_ever_changed() == changed_before) return true;
    log_at_rest_ = false;
    note_commit(began);
    return true;
  } catch (const core::Damaged& error) {
    note_failed_commit();
    note_damage(error);
  } catch (const std::exception& error) {
    note_failed_commit(error, group.size());
  }
  return false;
}

bool SqliteStore::commit_from_reserve(const Waiting& waiting) {
  if (waiting.kind != Kind::frees_space) return false;
  log_if_it_throws("Releasing the reserve", [this] { reserve_.release(); });
  checkpoint(Checkpoint::empty_log);
  return commit({&waiting, 1});
}

void SqliteStore::top_up_reserve() {
  constexpr std::uintmax_t page_bytes = 4096;
  if (const std::uintmax_t held = reserve_.top_up()) most_uncopied_pages_ = static_cast<int>(held / page_bytes / 4);
}

void SqliteStore::checkpoint(Checkpoint kind) {
  pages_since_checkpoint_ = 0;
  try {
    if (kind == Checkpoint::empty_log && writer_.log_pages() <= short_log_pages) kind = Checkpoint::keep_log;
    const bool copied = !damaged_ && writer_.checkpoint(kind);
    log_at_rest_ = copied && writer_.log_pages() <= short_log_pages;
    if (copied && checkpoint_failing_.exchange(false)) spdlog::info("Checkpoints work again");
  } catch (const core::Damaged& error) {
    note_damage(error);
  } catch (const std::exception& error) {
    if (!checkpoint_failing_.exchange(true))
      spdlog::error("A checkpoint failed, so the log is growing: {}", error.what());
  }
  const std::scoped_lock lock(queue_mutex_);
  log_pages_ = writer_.log_pages();
  much_to_copy_ = false;
  checkpoint_wanted_.reset();
  upkeep_due_.notify_one();
}

// Does the waiting for the disk, so that commits seldom have to.
void SqliteStore::run_upkeep(const std::stop_token& stop) {
  std::uint64_t commits_seen = 0;
  for (;;) {
    std::unique_lock lock(queue_mutex_);
    const bool much_to_copy = upkeep_due_.wait_for(lock, stop, sync_interval, [this] { return much_to_copy_; });
    lock.unlock();
    if (stop.stop_requested()) return;

    const std::uint64_t commits_now = totals().commits;
    const bool quiet = std::exchange(commits_seen, commits_now) == commits_now;
    bool copied = false;
    if (much_to_copy) {
      log_if_it_throws("Copying the database's log", [&] { copied = copy_log_in_passing(); });
    } else if (!quiet) {
      log_if_it_throws("Syncing the database's log", [this] { log_->sync(); });
    }
    // Also where the copy in passing could not be made.
    if ((much_to_copy && (log_pages_ >= long_log_pages || !copied)) || checkpoint_failing_) {
      checkpoint_and_wait(Checkpoint::keep_log);
    } else if (quiet && !much_to_copy && !log_at_rest_) {
      checkpoint_and_wait(Checkpoint::empty_log);
    }
    log_if_it_throws("Setting disk space aside", [this] { top_up_reserve(); });
    if (last_write_failed()) {
      log_if_it_throws("Probing the disk", [this] {
        write([](Database& database) { database.run("REPLACE INTO probe VALUES (1, randomblob(65536))"); });
      });
    }
  }
}

// The snapshot holds the checkpoint to what has been synced. The commit after it keeps the checkpoint short of the
// log's end, so the log cannot start over before a later, ordinary checkpoint has synced the database.
bool SqliteStore::copy_log_in_passing() {
  bool copied = false;
  read([&](Database& snapshot) {
    snapshot.run("SELECT count(*) FROM probe");
    log_->sync();
    copied = write_and_wait([](Database& database) { database.run("REPLACE INTO probe VALUES (1, randomblob(8))"); });
    if (copied) checkpoint_and_wait(Checkpoint::unsynced_part);
  });
  if (log_pages_ >= long_log_pages) {
    file_->sync();
    log_->sync();
  }
  return copied;
}

void SqliteStore::checkpoint_and_wait(Checkpoint kind) {
  std::unique_lock lock(queue_mutex_);
  checkpoint_wanted_ = kind;
  queue_filled_.notify_one();
  upkeep_due_.wait(lock, [this] { return !checkpoint_wanted_; });
}

void SqliteStore::check_for_damage(const std::stop_token& stop) {
  // Returning players come first.
  if (!pause_for(2s, stop)) return;
  try {
    SqliteDatabase database(folder_.database_path(), SqliteDatabase::Access::read);
    const std::stop_callback cancel(stop, [&] { database.interrupt(); });
    check_integrity(database);
  } catch (const core::Damaged& error) {
    note_damage(error);
  } catch (const std::exception& error) {
    if (!stop.stop_requested()) spdlog::warn("Could not check the database: {}", error.what());
  }
}

void SqliteStore::note_damage(const core::Damaged& error) {
  if (damaged_.exchange(true)) return;
  spdlog::error("The database {} is damaged ({}), so nothing more is written. Stop the server and restore a backup.",
                folder_.database_path(), error.what());
}

void SqliteStore::read_snapshot(const Job& job) {
  std::unique_ptr<SqliteDatabase> reader;
  if (const std::scoped_lock lock(readers_mutex_); !idle_readers_.empty()) {
    reader = std::move(idle_readers_.back());
    idle_readers_.pop_back();
  }
  if (!reader) reader = std::make_unique<SqliteDatabase>(folder_.database_path(), SqliteDatabase::Access::read);
  reader->transaction([&] { job(*reader); });
  const std::scoped_lock lock(readers_mutex_);
  idle_readers_.push_back(std::move(reader));
}

std::uintmax_t SqliteStore::file_bytes() const {
  std::uintmax_t total = 0;
  for (const char* suffix : database_suffixes) {
    std::error_code missing;
    const std::uintmax_t bytes = std::filesystem::file_size(folder_.database_path() + suffix, missing);
    if (!missing) total += bytes;
  }
  return total;
}

std::optional<std::string> SqliteStore::trouble() const {
  if (damaged_) return "the database is damaged";
  if (server_platform::free_bytes(folder_.path()).value_or(least_free_bytes) < least_free_bytes)
    return "the disk is full";
  if (last_write_failed()) return "the last write failed";
  return std::nullopt;
}

}  // namespace isosweep::store
