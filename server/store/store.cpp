#include "server/store/store.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <future>

#include "server/store/schema.hpp"

namespace isosweep::store {
namespace {

using namespace std::chrono_literals;

// Also how much a power cut can lose.
constexpr auto checkpoint_interval = 1s;
constexpr int long_log_pages = 16'384;
constexpr int short_log_pages = 256;
constexpr std::uintmax_t least_free_bytes = 128 * 1024;

// False if it was cut short.
bool pause_for(std::chrono::milliseconds duration, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
  return !stop.stop_requested();
}

// Returns the log's length in pages.
int copy_log(Database& database) {
  Query result = database.query("PRAGMA wal_checkpoint(PASSIVE)");
  result.next();
  int busy = 0;
  int pages = 0;
  result.read(busy, pages);
  return pages;
}

void sync_file(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  const bool synced = descriptor >= 0 && fsync(descriptor) == 0;
  if (descriptor >= 0) close(descriptor);
  if (!synced) throw StoreError("the disk did not confirm the write");
}

}  // namespace

Store::Store(const std::filesystem::path& folder)
    : folder_(folder),
      writer_(folder_.database_path(), Database::Access::write),
      checkpointer_(folder_.database_path(), Database::Access::write) {
  try {
    writer_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;"
        "PRAGMA journal_size_limit = 100000000; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST");
    migrate(writer_, migrations());
    // A checkpoint does nothing on a connection that has not yet read, and must never wait while it holds up commits.
    checkpointer_.run_script("PRAGMA synchronous = NORMAL; SELECT count(*) FROM probe; PRAGMA busy_timeout = 0");
    // Opened now, so that rooms can still be read when the process has run out of file descriptors.
    read([](Database& database) { database.run("SELECT count(*) FROM probe"); });
  } catch (const StoreError& error) {
    // SQLite calls it an I/O error when there is no space for the log's index.
    throw StoreError(
        fmt::format("Cannot set up the database {}: {}.", folder_.database_path(), trouble().value_or(error.what())));
  }
  committer_ = std::jthread([this](const std::stop_token& stop) { run_commits(stop); });
  upkeep_ = std::jthread([this](const std::stop_token& stop) { run_upkeep(stop); });
  if (!folder_.checked_in_full()) {
    checker_ = std::jthread([this](const std::stop_token& stop) { check_for_damage(stop); });
  }
}

Store::~Store() = default;

void Store::write(Job job, Done done) {
  {
    const std::scoped_lock lock(queue_mutex_);
    queue_.push_back({std::move(job), std::move(done)});
  }
  queue_filled_.notify_one();
}

bool Store::write_and_wait(Job job) {
  auto committed = std::make_shared<std::promise<bool>>();
  auto result = committed->get_future();
  write(std::move(job), [committed](bool outcome) { committed->set_value(outcome); });
  return result.get();
}

void Store::run_commits(const std::stop_token& stop) {
  for (;;) {
    std::vector<Waiting> group;
    {
      std::unique_lock lock(queue_mutex_);
      if (!queue_filled_.wait(lock, stop, [this] { return !queue_.empty(); })) return;
      group.swap(queue_);
    }
    const bool together = commit(group);
    for (const Waiting& waiting : group) {
      // One job too large for the space that is left must not fail the others.
      const bool committed = together || (group.size() > 1 && commit({&waiting, 1}));
      if (waiting.done) waiting.done(committed);
    }
  }
}

bool Store::commit(std::span<const Waiting> group) {
  if (damaged_) return false;
  const std::scoped_lock lock(writer_mutex_);
  try {
    const std::int64_t changed_before = writer_.rows_ever_changed();
    writer_.transaction([&] {
      for (const Waiting& waiting : group) waiting.job(writer_);
    });
    if (writer_.rows_ever_changed() == changed_before) return true;
    ++commits_;
    if (failing_.exchange(false)) spdlog::info("Saving works again");
    return true;
  } catch (const Damaged& error) {
    note_damage(error);
  } catch (const StoreError& error) {
    if (!failing_.exchange(true)) spdlog::error("Cannot save, so moves are refused: {}", error.what());
  }
  ++failed_commits_;
  return false;
}

void Store::run_upkeep(const std::stop_token& stop) {
  std::uint64_t commits_seen = 0;
  while (pause_for(checkpoint_interval, stop)) {
    try {
      const std::uint64_t commits_now = commits_;
      checkpoint(std::exchange(commits_seen, commits_now) == commits_now);
    } catch (const StoreError& error) {
      spdlog::debug("A checkpoint failed: {}", error.what());
    }
    if (failing_) {
      write([](Database& database) { database.run("REPLACE INTO probe VALUES (1, randomblob(65536))"); });
    }
  }
}

void Store::checkpoint(bool idle) {
  if (damaged_) return;
  const int pages = copy_log(checkpointer_);
  if (idle && pages > short_log_pages) {
    // A restart after a crash reads the whole log.
    const std::scoped_lock lock(writer_mutex_);
    checkpointer_.run("PRAGMA wal_checkpoint(TRUNCATE)");
  } else if (pages > long_log_pages) {
    // The log starts over only when all of it has been copied, which under steady commits never happens by itself.
    // The second pass leaves little for the last, which commits must wait for.
    copy_log(checkpointer_);
    const std::scoped_lock lock(writer_mutex_);
    copy_log(checkpointer_);
  }
}

void Store::check_for_damage(const std::stop_token& stop) {
  // Returning players come first.
  if (!pause_for(2s, stop)) return;
  try {
    read([&](Database& database) {
      const std::stop_callback cancel(stop, [&] { database.interrupt(); });
      check_pages(database);
    });
  } catch (const Damaged& error) {
    note_damage(error);
  } catch (const StoreError& error) {
    if (!stop.stop_requested()) spdlog::warn("Could not check the database: {}", error.what());
  }
}

void Store::note_damage(const Damaged& error) {
  if (damaged_.exchange(true)) return;
  spdlog::error("The database {} is damaged ({}), so nothing more is written. Stop the server and restore a backup.",
                folder_.database_path(), error.what());
}

void Store::read(const Job& job) {
  std::unique_ptr<Database> reader;
  if (const std::scoped_lock lock(readers_mutex_); !idle_readers_.empty()) {
    reader = std::move(idle_readers_.back());
    idle_readers_.pop_back();
  }
  if (!reader) reader = std::make_unique<Database>(folder_.database_path(), Database::Access::read);
  reader->transaction([&] { job(*reader); });
  const std::scoped_lock lock(readers_mutex_);
  idle_readers_.push_back(std::move(reader));
}

void Store::back_up(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) throw StoreError(file.string() + " already exists; choose a new name.");
  // A backup that was cut short must not look like a whole one.
  const std::string partial = file.string() + ".partial";
  std::filesystem::remove(partial, ignored);
  try {
    Database(folder_.database_path(), Database::Access::read).run("VACUUM INTO ?", partial);
    sync_file(partial);
    std::filesystem::rename(partial, file);
  } catch (const std::runtime_error& error) {
    std::filesystem::remove(partial, ignored);
    throw StoreError(fmt::format("Cannot write the backup {}: {}.", file.string(), error.what()));
  }
}

std::optional<std::string> Store::trouble() const {
  if (damaged_) return "the database is damaged";
  std::error_code unknown;
  if (std::filesystem::space(folder_.path(), unknown).available < least_free_bytes) return "the disk is full";
  if (failing_) return "the last write failed";
  return std::nullopt;
}

}  // namespace isosweep::store
