#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/store/data_folder.hpp"

namespace isosweep::store {

// The database, shared by all threads. One thread commits, grouping whatever is waiting into one transaction; another
// moves the log into the database file, so that no commit waits for the disk to sync.
class Store {
 public:
  // May run twice, if another job in its group fails.
  using Job = std::function<void(Database&)>;
  // Runs on the store's thread.
  using Done = std::function<void(bool committed)>;

  // Throws StoreError, with a sentence for the host.
  explicit Store(const std::filesystem::path& folder);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  // Commits what is waiting.
  ~Store();

  // Jobs are committed in order, each wholly or not at all.
  void write(Job job, Done done = nullptr);
  bool write_and_wait(Job job);

  // Runs here and now, on one consistent snapshot, and delays no commit. Throws StoreError.
  void read(const Job& job);
  // Writes a consistent copy to a new file. Throws StoreError, with a sentence for the host.
  void back_up(const std::filesystem::path& file);

  // Why moves cannot be saved at the moment, or nothing.
  [[nodiscard]] std::optional<std::string> trouble() const;
  [[nodiscard]] std::uint64_t commits() const { return commits_; }
  [[nodiscard]] std::uint64_t failed_commits() const { return failed_commits_; }

 private:
  struct Waiting {
    Job job;
    Done done;
  };

  void run_commits(const std::stop_token& stop);
  bool commit(std::span<const Waiting> group);
  void run_upkeep(const std::stop_token& stop);
  void checkpoint(bool idle);
  void check_for_damage(const std::stop_token& stop);
  void note_damage(const Damaged& error);

  DataFolder folder_;
  std::mutex writer_mutex_;
  Database writer_;
  Database checkpointer_;

  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<Database>> idle_readers_;

  std::mutex queue_mutex_;
  std::condition_variable_any queue_filled_;
  std::vector<Waiting> queue_;

  std::atomic<bool> failing_ = false;
  std::atomic<bool> damaged_ = false;
  std::atomic<std::uint64_t> commits_ = 0;
  std::atomic<std::uint64_t> failed_commits_ = 0;

  std::jthread committer_;
  std::jthread upkeep_;
  std::jthread checker_;
};

}  // namespace isosweep::store
