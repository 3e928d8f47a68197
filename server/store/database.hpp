#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/journal/errors.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace isosweep::store {

using Bytes = std::span<const std::uint8_t>;

// A prepared statement in use. Values are always bound, never spliced into the SQL.
class Query {
 public:
  explicit Query(sqlite3_stmt* statement) : statement_(statement) {}
  Query(Query&& other) noexcept;
  Query& operator=(Query&&) = delete;
  ~Query();

  // Moves to the next row; false when there is none.
  bool next();

  // Reads the row's next columns into these values.
  template <typename... Values>
  void read(Values&... values) {
    ((values = column<Values>()), ...);
  }

  // Bytes last until the next row.
  template <typename Value>
  Value column() {
    if constexpr (std::is_same_v<Value, Bytes>) {
      return next_bytes();
    } else if constexpr (std::is_same_v<Value, std::string>) {
      const Bytes bytes = next_bytes();
      return {bytes.begin(), bytes.end()};
    } else if constexpr (requires { typename Value::clock; }) {
      return Value(column<typename Value::duration>());
    } else {
      return static_cast<Value>(next_integer());
    }
  }

  template <typename Value>
  void bind(const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      bind_text(value);
    } else if constexpr (std::is_convertible_v<Value, Bytes>) {
      bind_bytes(value);
    } else if constexpr (requires { value.time_since_epoch(); }) {
      bind(value.time_since_epoch());
    } else if constexpr (requires { value.count(); }) {
      bind_integer(value.count());
    } else {
      bind_integer(static_cast<std::int64_t>(value));
    }
  }

 private:
  std::int64_t next_integer();
  Bytes next_bytes();
  void bind_integer(std::int64_t value);
  void bind_text(std::string_view text);
  void bind_bytes(Bytes bytes);

  sqlite3_stmt* statement_;
  int bound_ = 0;
  int column_ = 0;
};

// One SQLite connection, for one thread at a time. Everything throws StoreError, or std::bad_alloc.
class Database {
 public:
  enum class Access : std::uint8_t {
    write,
    read,
    inspect,  // leaves every file as it is, and makes none
    // The same, but rebuilds the log's index in the file that a crash left, where the next connection finds it ready.
    inspect_after_crash,
  };

  Database(const std::string& path, Access access);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  // `sql` must never move or change: its prepared statement is kept under its address.
  template <typename... Values>
  [[nodiscard]] Query query(const char* sql, const Values&... bound) {
    Query result(prepared(sql));
    (result.bind(bound), ...);
    return result;
  }

  // Returns the number of rows changed.
  template <typename... Values>
  int run(const char* sql, const Values&... bound) {
    query(sql, bound...).next();
    return changed_rows();
  }

  // The first column of the first row.
  template <typename Value, typename... Values>
  std::optional<Value> value(const char* sql, const Values&... bound) {
    Query rows = query(sql, bound...);
    if (!rows.next()) return std::nullopt;
    return rows.column<Value>();
  }

  // The first column of every row.
  template <typename Value, typename... Values>
  std::vector<Value> values(const char* sql, const Values&... bound) {
    std::vector<Value> found;
    for (Query rows = query(sql, bound...); rows.next();) found.push_back(rows.column<Value>());
    return found;
  }

  void run_script(const std::string& sql);

  // Runs `work` as one transaction, and undoes it if it throws.
  template <typename Work>
  void transaction(Work&& work) {
    run("BEGIN");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
    for (const auto& report : std::exchange(reports_, {})) report();
  }
  // For saying what a transaction did. It is dropped if the transaction is undone, and must not throw.
  void after_commit(std::function<void()> report) { reports_.push_back(std::move(report)); }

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
  sqlite3_stmt* prepared(const char* sql);
  [[nodiscard]] int changed_rows() const;
  void roll_back() noexcept;

  struct Close {
    void operator()(sqlite3* handle) const;
  };
  std::unique_ptr<sqlite3, Close> handle_;
  std::unordered_map<const char*, sqlite3_stmt*> statements_;
  std::vector<std::function<void()>> reports_;
  int* logged_pages_ = nullptr;
  int log_length_ = 0;
};

}  // namespace isosweep::store
