#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/journal/errors.hpp"

namespace isosweep::store {

using Bytes = std::span<const std::uint8_t>;

// One engine's prepared statement. Parameters count from 1, and columns from 0. NULL reads as 0, or as no bytes.
class Statement {
 public:
  virtual ~Statement() = default;
  virtual void bind_null(int parameter) = 0;
  virtual void bind_integer(int parameter, std::int64_t value) = 0;
  virtual void bind_text(int parameter, std::string_view text) = 0;
  virtual void bind_bytes(int parameter, Bytes bytes) = 0;
  // Runs it, or moves to its next row; false when there is none.
  virtual bool step() = 0;
  // Runs it, perhaps without waiting, so that its failure may come from a later call.
  virtual void send() = 0;
  // By the last run.
  [[nodiscard]] virtual int changed_rows() const = 0;
  [[nodiscard]] virtual bool is_null(int column) const = 0;
  [[nodiscard]] virtual std::int64_t integer(int column) const = 0;
  [[nodiscard]] virtual Bytes bytes(int column) const = 0;
  virtual void reset() noexcept = 0;
};

// A prepared statement in use. Values are always bound, never spliced into the SQL.
class Query {
 public:
  explicit Query(Statement& statement) : statement_(&statement) {}
  Query(Query&& other) noexcept
      : statement_(std::exchange(other.statement_, nullptr)), bound_(other.bound_), column_(other.column_) {}
  Query& operator=(Query&&) = delete;
  ~Query() {
    if (statement_) statement_->reset();
  }

  // Moves to the next row; false when there is none.
  bool next() {
    column_ = 0;
    return statement_->step();
  }
  // In place of `next`, for a statement whose result nobody needs.
  void send() { statement_->send(); }
  [[nodiscard]] int changed_rows() const { return statement_->changed_rows(); }

  // Reads the row's next columns into these values.
  template <typename... Values>
  void read(Values&... values) {
    ((values = column<Values>()), ...);
  }

  // Bytes last until the next row.
  template <typename Value>
  Value column() {
    if constexpr (std::is_same_v<Value, Bytes>) {
      return statement_->bytes(column_++);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      const auto bytes = column<Bytes>();
      return {bytes.begin(), bytes.end()};
    } else if constexpr (std::is_same_v<Value, std::optional<std::int64_t>>) {
      const bool null = statement_->is_null(column_);
      const auto number = column<std::int64_t>();
      return null ? std::nullopt : Value(number);
    } else if constexpr (requires { typename Value::clock; }) {
      return Value(column<typename Value::duration>());
    } else {
      return static_cast<Value>(statement_->integer(column_++));
    }
  }

  template <typename Value>
  void bind(const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      statement_->bind_text(++bound_, value);
    } else if constexpr (std::is_convertible_v<Value, Bytes>) {
      statement_->bind_bytes(++bound_, value);
    } else if constexpr (std::is_same_v<Value, std::optional<std::int64_t>>) {
      value ? bind(*value) : statement_->bind_null(++bound_);
    } else if constexpr (requires { value.time_since_epoch(); }) {
      bind(value.time_since_epoch());
    } else if constexpr (requires { value.count(); }) {
      bind(value.count());
    } else {
      statement_->bind_integer(++bound_, static_cast<std::int64_t>(value));
    }
  }

 private:
  Statement* statement_;
  int bound_ = 0;
  int column_ = 0;
};

// One connection to SQLite or PostgreSQL, for one thread at a time. README.md says what SQL both take. Everything
// throws StoreError, or std::bad_alloc.
class Database {
 public:
  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  virtual ~Database() = default;

  // `sql` must never move or change: its prepared statement is kept under its address.
  template <typename... Values>
  [[nodiscard]] Query query(const char* sql, const Values&... bound) {
    Query result(prepared(sql));
    (result.bind(bound), ...);
    return result;
  }

  // In a transaction, it costs no round trip of its own.
  template <typename... Values>
  void run(const char* sql, const Values&... bound) {
    query(sql, bound...).send();
  }

  // Returns the number of rows changed.
  template <typename... Values>
  int change(const char* sql, const Values&... bound) {
    Query done = query(sql, bound...);
    done.next();
    return done.changed_rows();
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

  // Runs `work` as one transaction, and undoes it if it throws.
  template <typename Work>
  void transaction(Work&& work) {
    begin();
    try {
      work();
      commit();
    } catch (...) {
      reports_.clear();
      roll_back();
      throw;
    }
    for (const auto& report : std::exchange(reports_, {})) report();
  }
  // For saying what a transaction did. It is dropped if the transaction is undone, and must not throw.
  void after_commit(std::function<void()> report) { reports_.push_back(std::move(report)); }

  // Runs `work` so that what it erases is overwritten, where the engine can. That would double the cost of erasing a
  // large game.
  virtual void shred(const std::function<void()>& work) { work(); }
  // What counts against --max-disk. It falls as soon as rows are erased.
  [[nodiscard]] virtual std::size_t bytes_in_use() = 0;
  // Gives some free space back to the disk, and returns false when none was left or the engine does so by itself.
  virtual bool shrink() { return false; }

 private:
  virtual Statement& prepared(const char* sql) = 0;
  virtual void begin() = 0;
  virtual void commit() = 0;
  virtual void roll_back() noexcept = 0;

  std::vector<std::function<void()>> reports_;
};

// `insert`, made to replace these columns of a row that has the same key. Both lists are as in SQL.
std::string replacing(std::string_view insert, std::string_view key, std::string_view columns);

}  // namespace isosweep::store
