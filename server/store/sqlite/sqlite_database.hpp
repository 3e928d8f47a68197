#pragma once

#include <memory>
#include <unordered_map>

#include "server/store/database.hpp"

struct sqlite3;

namespace isosweep::store {

class SqliteDatabase final : public Database {
 public:
  enum class Access : std::uint8_t {
    write,
    read,
    inspect,  // leaves every file as it is, and makes none
    // The same, but rebuilds the log's index in the file that a crash left, where the next connection finds it ready.
    inspect_after_crash,
  };

  SqliteDatabase(const std::string& path, Access access);

  void run_script(const std::string& sql);
  // For migrations.
  using TextFunction = std::string (*)(std::string_view);
  void define_function(const char* name, TextFunction function);

  void shred(const std::function<void()>& work) override;
  [[nodiscard]] std::size_t bytes_in_use() override;
  // A database that 1.0.0 made cannot.
  bool shrink() override;

  // Turns off SQLite's own checkpoints, and from then on adds the pages that each commit logs to `pages`.
  void count_logged_pages(int& pages);
  enum class Checkpoint : std::uint8_t {
    keep_log,
    empty_log,
    // Syncs nothing. So a reader must hold it back to a part of the log that is on the disk, and short of the log's
    // end.
    unsynced_part,
  };
  // Copies the log into the database, as far as readers allow; it never waits for them. Returns whether that was all.
  bool checkpoint(Checkpoint kind);
  // As of the last commit or checkpoint.
  [[nodiscard]] int log_pages() const { return log_length_; }

  [[nodiscard]] std::int64_t rows_ever_changed() const;
  // From any thread: makes the running statement fail.
  void interrupt();

 private:
  Statement& prepared(const char* sql) override;
  void begin() override { run("BEGIN"); }
  void commit() override { run("COMMIT"); }
  void roll_back() noexcept override;
  [[nodiscard]] std::size_t free_pages() { return *value<std::size_t>("PRAGMA freelist_count"); }

  struct Close {
    void operator()(sqlite3* handle) const;
  };
  std::unique_ptr<sqlite3, Close> handle_;
  std::unordered_map<const char*, std::unique_ptr<Statement>> statements_;
  int* logged_pages_ = nullptr;
  int log_length_ = 0;
};

}  // namespace isosweep::store
