#pragma once

#include <condition_variable>
#include <thread>

#include "server/postgres/posix/connection_pool.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/store.hpp"

namespace isosweep::postgres {

// The records in PostgreSQL. It writes only during a term, which the cluster begins and ends.
class PostgresStore final : public store::Store, private store::Original {
 public:
  // Throws StoreError, with a sentence for the host.
  PostgresStore(const std::string& connection, const std::filesystem::path& data);
  ~PostgresStore() override;

  [[nodiscard]] const Original& original() const override { return *this; }
  [[nodiscard]] std::optional<std::string> trouble() const override;
  [[nodiscard]] std::uintmax_t file_bytes() const override { return file_bytes_; }

  [[nodiscard]] const std::string& connection() const { return connection_; }
  // 0 between terms. The store ends one itself when it cannot tell whether a commit happened, because some room may
  // then differ from its records. It says nothing of that commit's jobs until `release_doubtful` is called.
  [[nodiscard]] std::int64_t term() const { return term_; }
  void set_term(std::int64_t term) { term_ = term; }
  // Once the rooms have been dropped. Returns when all that was waiting has been committed or refused.
  void release_doubtful();
  // While it is not, writes and reads fail at once.
  void set_reachable(bool reachable) { reachable_ = reachable; }
  void set_file_bytes(std::uintmax_t bytes) { file_bytes_ = bytes; }

 private:
  // A thread that commits its queue in order.
  struct Lane {
    std::vector<Waiting> queue;
    std::condition_variable_any filled;
    std::uint64_t accepted = 0;
    std::uint64_t settled = 0;
    std::jthread committer;
  };

  [[nodiscard]] const std::filesystem::path& path() const override { return data_; }
  [[nodiscard]] std::uintmax_t bytes_to_copy() const override { return file_bytes_; }
  void copy_to(const std::filesystem::path& file, const std::stop_token& stop) const override;

  void enqueue(Waiting waiting) override;
  void read_snapshot(const Job& job) override;
  void run_commits(Lane& lane, const std::stop_token& stop);
  bool commit(std::span<const Waiting> group, const std::stop_token& stop);
  void end_term_in_doubt(const std::stop_token& stop);

  const std::string connection_;
  const std::filesystem::path data_;
  std::unique_ptr<server_platform::FolderLock> lock_;
  ConnectionPool writers_;
  ConnectionPool readers_;
  std::atomic<std::int64_t> term_ = 0;
  std::atomic<bool> reachable_ = true;
  std::atomic<std::uintmax_t> file_bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool rooms_dropped_ = false;
  // Moves do not wait for what takes turns, which has many round trips and may stand behind another server.
  Lane within_rooms_;
  Lane in_turn_;
};

}  // namespace isosweep::postgres
