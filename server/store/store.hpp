#pragma once

#include <atomic>
#include <functional>
#include <type_traits>

#include "server/store/database.hpp"
#include "server/store/original.hpp"

namespace isosweep::store {

// The database, shared by all threads. What waits is committed together, in one transaction, and so is what still waits
// when this ends.
class Store {
 public:
  // May run twice, if another job in its group fails. Whatever it throws fails it alone.
  using Job = std::function<void(Database&)>;
  // Runs on a thread of the store's.
  using Done = std::function<void(bool committed)>;

  enum class Kind : std::uint8_t {
    ordinary,
    frees_space,  // so it may use the disk's reserve, if it cannot be committed without
    // It touches only the game and the players of a room that is awake here, so it need not take turns with the jobs of
    // other servers, and may overtake those of other kinds.
    within_room,
  };

  // Gets a database of an earlier schema version, as it still is. If it throws, the database stays so.
  using BeforeMigration = std::function<void(const Original&, int version)>;

  struct Totals {
    std::atomic<std::uint64_t> commits = 0;
    std::atomic<std::uint64_t> failed_commits = 0;
    std::atomic<std::uint64_t> commit_microseconds = 0;
  };

  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  // Jobs are committed in order, but for Kind::within_room, and each wholly or not at all.
  void write(Job job, Done done = nullptr, Kind kind = Kind::ordinary) {
    enqueue({std::move(job), std::move(done), kind});
  }
  bool write_and_wait(Job job, Kind kind = Kind::ordinary);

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

  [[nodiscard]] virtual const Original& original() const = 0;
  // Why moves cannot be saved at the moment, or nothing.
  [[nodiscard]] virtual std::optional<std::string> trouble() const = 0;
  // What the database takes on the disk.
  [[nodiscard]] virtual std::uintmax_t file_bytes() const = 0;
  [[nodiscard]] const Totals& totals() const { return totals_; }

 protected:
  struct Waiting {
    Job job;
    Done done;
    Kind kind;

    // Nothing may end a thread of the store's, and with it the server.
    void report(bool committed) const noexcept;
  };

  void note_commit(std::chrono::steady_clock::time_point began);
  void note_failed_commit() { ++totals_.failed_commits; }
  // Also logs it, unless that would be said twice.
  void note_failed_commit(const std::exception& error, std::size_t jobs);
  [[nodiscard]] bool last_write_failed() const { return failing_; }

 private:
  virtual void enqueue(Waiting waiting) = 0;
  virtual void read_snapshot(const Job& job) = 0;

  Totals totals_;
  std::atomic<bool> failing_ = false;
};

}  // namespace isosweep::store
