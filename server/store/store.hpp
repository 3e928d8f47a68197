#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <limits>
#include <mutex>
#include <thread>
#include <type_traits>

#include "server/store/data_folder.hpp"
#include "server/store/disk_reserve.hpp"

namespace isosweep::store {

// The database, shared by all threads. One thread commits what waits, grouped into one transaction, and another syncs
// the log to the disk. What still waits when this ends is committed.
//
// There is one writable connection, and checkpoints take their turn on it. Up to SQLite 3.51.2, a checkpoint on a
// second connection can race with a commit that starts the log over, and corrupt the database.
class Store {
 public:
  // May run twice, if another job in its group fails. Whatever it throws fails it alone.
  using Job = std::function<void(Database&)>;
  // Runs on the store's thread.
  using Done = std::function<void(bool committed)>;

  // A job that frees space may use the disk's reserve, if it cannot be committed without.
  enum class Space : std::uint8_t { ordinary, reserve };

  // Gets a database of an earlier schema version, as it still is. If it throws, the database stays so.
  using BeforeMigration = std::function<void(const DataFolder&, int version)>;

  // Throws StoreError, with a sentence for the host.
  explicit Store(const std::filesystem::path& folder, const BeforeMigration& before_migration = nullptr);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  // Jobs are committed in order, each wholly or not at all.
  void write(Job job, Done done = nullptr, Space space = Space::ordinary);
  bool write_and_wait(Job job, Space space = Space::ordinary);

  // Returns job(database), which runs here and now on one consistent snapshot and delays no commit. Throws StoreError.
  template <typename Read>
  auto read(const Read& job) {
    using Result = std::invoke_result_t<const Read&, Database&>;
    if constexpr (std::is_void_v<Result>) {
      read_snapshot(job);
    } else {
      Result result{};
      read_snapshot([&](Database& database) { result = job(database); });
      return result;
    }
  }

  [[nodiscard]] const DataFolder& folder() const { return folder_; }

  // Why moves cannot be saved at the moment, or nothing.
  [[nodiscard]] std::optional<std::string> trouble() const;
  // Of the database and its log.
  [[nodiscard]] std::uintmax_t file_bytes() const;
  [[nodiscard]] std::uint64_t commits() const { return commits_; }
  [[nodiscard]] std::uint64_t failed_commits() const { return failed_commits_; }

 private:
  struct Waiting {
    Job job;
    Done done;
    Space space;
  };

  using Checkpoint = Database::Checkpoint;

  void read_snapshot(const Job& job);
  void run_commits(const std::stop_token& stop);
  bool commit(std::span<const Waiting> group);
  bool commit_from_reserve(const Waiting& waiting);
  void top_up_reserve();
  void checkpoint(Checkpoint kind);
  void run_upkeep(const std::stop_token& stop);
  bool copy_log_in_passing();
  void checkpoint_and_wait(Checkpoint kind);
  void check_for_damage(const std::stop_token& stop);
  void note_damage(const core::Damaged& error);

  DataFolder folder_;
  DiskReserve reserve_{folder_.path()};
  // Before the connections, because closing it drops their locks.
  std::unique_ptr<server_platform::FileSync> file_;
  // For the thread that commits.
  int pages_since_checkpoint_ = 0;
  Database writer_;

  std::unique_ptr<server_platform::FileSync> log_;

  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<Database>> idle_readers_;

  std::mutex queue_mutex_;
  std::condition_variable_any queue_filled_;
  std::vector<Waiting> queue_;
  std::optional<Checkpoint> checkpoint_wanted_;  // until it has been made
  std::condition_variable_any upkeep_due_;
  bool much_to_copy_ = false;

  std::atomic<bool> failing_ = false;
  std::atomic<bool> checkpoint_failing_ = false;
  std::atomic<bool> log_at_rest_ = false;  // short, and wholly copied
  std::atomic<int> log_pages_ = 0;         // at the last checkpoint
  // On a disk that is low, the log is kept so short that the reserve has room to copy it.
  std::atomic<int> most_uncopied_pages_ = std::numeric_limits<int>::max();
  std::atomic<bool> damaged_ = false;
  std::atomic<std::uint64_t> commits_ = 0;
  std::atomic<std::uint64_t> failed_commits_ = 0;

  std::jthread committer_;
  std::jthread upkeep_;
  std::jthread checker_;
};

}  // namespace isosweep::store
