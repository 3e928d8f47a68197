#include "server/store/sqlite/sqlite_database.hpp"

#include <spdlog/fmt/fmt.h>
#include <sqlite3.h>

#include <filesystem>
#include <utility>

namespace isosweep::store {
namespace {

constexpr int busy_timeout_ms = 2000;

void check_status(int status, sqlite3* handle) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_NOMEM) throw std::bad_alloc();
  const char* message = handle ? sqlite3_errmsg(handle) : sqlite3_errstr(status);
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) throw core::Damaged(message);
  throw core::StoreError(message);
}

// Every byte is escaped, so that no folder name can be taken for a part of the URI.
std::string file_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char byte : path) uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return uri;
}

class SqliteStatement final : public Statement {
 public:
  SqliteStatement(sqlite3* handle, const char* sql) {
    check_status(sqlite3_prepare_v3(handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement_, nullptr), handle);
  }
  SqliteStatement(const SqliteStatement&) = delete;
  SqliteStatement& operator=(const SqliteStatement&) = delete;
  ~SqliteStatement() override { sqlite3_finalize(statement_); }

  void bind_null(int parameter) override { check_status(sqlite3_bind_null(statement_, parameter), nullptr); }
  void bind_integer(int parameter, std::int64_t value) override {
    check_status(sqlite3_bind_int64(statement_, parameter, value), nullptr);
  }
  // SQLite takes a null pointer for NULL, so an empty value needs some other address.
  void bind_text(int parameter, std::string_view text) override {
    const char* data = text.empty() ? "" : text.data();
    check_status(sqlite3_bind_text64(statement_, parameter, data, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8), nullptr);
  }
  void bind_bytes(int parameter, Bytes bytes) override {
    const void* data = bytes.empty() ? static_cast<const void*>("") : bytes.data();
    check_status(sqlite3_bind_blob64(statement_, parameter, data, bytes.size(), SQLITE_TRANSIENT), nullptr);
  }

  bool step() override {
    const int status = sqlite3_step(statement_);
    check_status(status, handle());
    return status == SQLITE_ROW;
  }
  void send() override { step(); }
  [[nodiscard]] int changed_rows() const override { return sqlite3_changes(handle()); }

  [[nodiscard]] bool is_null(int column) const override {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
  }
  [[nodiscard]] std::int64_t integer(int column) const override { return sqlite3_column_int64(statement_, column); }
  [[nodiscard]] Bytes bytes(int column) const override {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    // SQLite gives a null pointer both for an empty value and for one that it had no memory to read.
    if (!data && sqlite3_errcode(handle()) == SQLITE_NOMEM) throw std::bad_alloc();
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
  }
  void reset() noexcept override { sqlite3_reset(statement_); }

 private:
  [[nodiscard]] sqlite3* handle() const { return sqlite3_db_handle(statement_); }

  sqlite3_stmt* statement_ = nullptr;
};

}  // namespace

SqliteDatabase::SqliteDatabase(const std::string& path, Access access) {
  // Nothing reads SQLite's count of its memory, which takes a lock for each allocation.
  [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  // Reading a write-ahead log takes a real connection. Without a log, a real connection would make one.
  const bool immutable = access == Access::inspect && !std::filesystem::exists(path + "-wal");
  int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
  flags |= access == Access::read || immutable ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  if (access == Access::write) flags |= SQLITE_OPEN_CREATE;

  sqlite3* handle = nullptr;
  const int status =
      sqlite3_open_v2((file_uri(path) + (immutable ? "?immutable=1" : "")).c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check_status(status, handle);
  sqlite3_busy_timeout(handle, busy_timeout_ms);
  if (access == Access::inspect || access == Access::inspect_after_crash) {
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  }
  // Keeps the log's index in memory rather than in a file.
  if (access == Access::inspect) run_script("PRAGMA locking_mode = EXCLUSIVE");
}

void SqliteDatabase::Close::operator()(sqlite3* handle) const { sqlite3_close(handle); }

void SqliteDatabase::define_function(const char* name, TextFunction function) {
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** arguments) noexcept {
    try {
      const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
      const std::string result = reinterpret_cast<TextFunction>(sqlite3_user_data(context))(text ? text : "");
      sqlite3_result_text64(context, result.data(), result.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    } catch (const std::bad_alloc&) {
      sqlite3_result_error_nomem(context);
    }
  };
  check_status(sqlite3_create_function(handle_.get(), name, 1, SQLITE_UTF8, reinterpret_cast<void*>(function), call,
                                       nullptr, nullptr),
               handle_.get());
}

void SqliteDatabase::shred(const std::function<void()>& work) {
  run_script("PRAGMA secure_delete = ON");
  const auto stop = [](sqlite3* handle) {
    sqlite3_exec(handle, "PRAGMA secure_delete = FAST", nullptr, nullptr, nullptr);
  };
  const std::unique_ptr<sqlite3, decltype(stop)> until_the_end(handle_.get(), stop);
  work();
}

std::size_t SqliteDatabase::bytes_in_use() {
  return (*value<std::size_t>("PRAGMA page_count") - free_pages()) * *value<std::size_t>("PRAGMA page_size");
}

bool SqliteDatabase::shrink() {
  const std::size_t before = free_pages();
  run_script("PRAGMA incremental_vacuum(32)");
  return free_pages() < before;
}

Statement& SqliteDatabase::prepared(const char* sql) {
  std::unique_ptr<Statement>& statement = statements_[sql];
  if (!statement) statement = std::make_unique<SqliteStatement>(handle_.get(), sql);
  return *statement;
}

void SqliteDatabase::run_script(const std::string& sql) {
  check_status(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr), handle_.get());
}

void SqliteDatabase::count_logged_pages(int& pages) {
  logged_pages_ = &pages;
  const auto on_commit = [](void* context, sqlite3* /*handle*/, const char* /*schema*/, int length) {
    SqliteDatabase& self = *static_cast<SqliteDatabase*>(context);
    const int before = std::exchange(self.log_length_, length);
    *self.logged_pages_ += length > before ? length - before : length;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(handle_.get(), on_commit, this);
}

bool SqliteDatabase::checkpoint(Checkpoint kind) {
  const int mode = kind == Checkpoint::empty_log ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_PASSIVE;
  int logged = 0;
  int copied = 0;
  if (kind == Checkpoint::unsynced_part) run_script("PRAGMA synchronous = OFF");
  sqlite3_busy_timeout(handle_.get(), 0);
  const int status = sqlite3_wal_checkpoint_v2(handle_.get(), "main", mode, &logged, &copied);
  sqlite3_busy_timeout(handle_.get(), busy_timeout_ms);
  run_script("PRAGMA synchronous = NORMAL");
  if (status == SQLITE_BUSY) return false;
  if (status != SQLITE_OK) check_status(status, nullptr);
  log_length_ = logged;
  return copied == logged;
}

std::int64_t SqliteDatabase::rows_ever_changed() const { return sqlite3_total_changes64(handle_.get()); }

// After some errors SQLite has rolled back already, and then this one fails harmlessly.
void SqliteDatabase::roll_back() noexcept { sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

void SqliteDatabase::interrupt() { sqlite3_interrupt(handle_.get()); }

}  // namespace isosweep::store
