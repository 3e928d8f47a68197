#pragma once

#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>

#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/disk_reserve.hpp"
#include "server/store/store.hpp"

namespace isosweep::store {

// The database in the data folder. Beside the thread that commits, another syncs the log to the disk.
//
// There is one writable connection, and checkpoints take their turn on it. Up to SQLite 3.51.2, a checkpoint on a
// second connection can race with a commit that starts the log over, and corrupt the database.
class SqliteStore final : public Store {
 public:
  // Throws StoreError, with a sentence for the host.
  explicit SqliteStore(const std::filesystem::path& folder, const BeforeMigration& before_migration = nullptr);

  [[nodiscard]] const DataFolder& original() const override { return folder_; }
  [[nodiscard]] std::optional<std::string> trouble() const override;
  // With its log.
  [[nodiscard]] std::uintmax_t file_bytes() const override;

 private:
  using Checkpoint = SqliteDatabase::Checkpoint;

  void enqueue(Waiting waiting) override;
  void read_snapshot(const Job& job) override;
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
  SqliteDatabase writer_;

  std::unique_ptr<server_platform::FileSync> log_;

  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<SqliteDatabase>> idle_readers_;

  std::mutex queue_mutex_;
  std::condition_variable_any queue_filled_;
  std::vector<Waiting> queue_;
  std::optional<Checkpoint> checkpoint_wanted_;  // until it has been made
  std::condition_variable_any upkeep_due_;
  bool much_to_copy_ = false;

  std::atomic<bool> checkpoint_failing_ = false;
  std::atomic<bool> log_at_rest_ = false;  // short, and wholly copied
  std::atomic<int> log_pages_ = 0;         // at the last checkpoint
  // On a disk that is low, the log is kept so short that the reserve has room to copy it.
  std::atomic<int> most_uncopied_pages_ = std::numeric_limits<int>::max();
  std::atomic<bool> damaged_ = false;

  std::jthread committer_;
  std::jthread upkeep_;
  std::jthread checker_;
};

}  // namespace isosweep::store
