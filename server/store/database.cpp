#include "server/store/database.hpp"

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

}  // namespace

Query::Query(Query&& other) noexcept
    : statement_(std::exchange(other.statement_, nullptr)), bound_(other.bound_), column_(other.column_) {}

Query::~Query() { sqlite3_reset(statement_); }

bool Query::next() {
  column_ = 0;
  const int status = sqlite3_step(statement_);
  check_status(status, sqlite3_db_handle(statement_));
  return status == SQLITE_ROW;
}

std::int64_t Query::next_integer() { return sqlite3_column_int64(statement_, column_++); }

Bytes Query::next_bytes() {
  const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column_));
  // SQLite gives a null pointer both for an empty value and for one that it had no memory to read.
  if (!data && sqlite3_errcode(sqlite3_db_handle(statement_)) == SQLITE_NOMEM) throw std::bad_alloc();
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column_++))};
}

void Query::bind_integer(std::int64_t value) { check_status(sqlite3_bind_int64(statement_, ++bound_, value), nullptr); }

// SQLite takes a null pointer for NULL, so an empty value needs some other address.
void Query::bind_text(std::string_view text) {
  const char* data = text.empty() ? "" : text.data();
  check_status(sqlite3_bind_text64(statement_, ++bound_, data, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8), nullptr);
}

void Query::bind_bytes(Bytes bytes) {
  const void* data = bytes.empty() ? static_cast<const void*>("") : bytes.data();
  check_status(sqlite3_bind_blob64(statement_, ++bound_, data, bytes.size(), SQLITE_TRANSIENT), nullptr);
}

Database::Database(const std::string& path, Access access) {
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

Database::~Database() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close(handle); }

sqlite3_stmt* Database::prepared(const char* sql) {
  sqlite3_stmt*& statement = statements_[sql];
  if (!statement) {
    check_status(sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr),
                 handle_.get());
  }
  return statement;
}

void Database::run_script(const std::string& sql) {
  check_status(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr), handle_.get());
}

void Database::count_logged_pages(int& pages) {
  logged_pages_ = &pages;
  const auto on_commit = [](void* context, sqlite3* /*handle*/, const char* /*schema*/, int length) {
    Database& self = *static_cast<Database*>(context);
    const int before = std::exchange(self.log_length_, length);
    *self.logged_pages_ += length > before ? length - before : length;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(handle_.get(), on_commit, this);
}

bool Database::checkpoint(Checkpoint kind) {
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

int Database::changed_rows() const { return sqlite3_changes(handle_.get()); }

std::int64_t Database::rows_ever_changed() const { return sqlite3_total_changes64(handle_.get()); }

// After some errors SQLite has rolled back already, and then this one fails harmlessly.
void Database::roll_back() noexcept {
  reports_.clear();
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::interrupt() { sqlite3_interrupt(handle_.get()); }

}  // namespace isosweep::store
