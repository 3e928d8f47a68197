#include "server/postgres/posix/postgres_database.hpp"

#include <libpq-fe.h>

#include <boost/endian/conversion.hpp>

#include "common/text/number.hpp"

namespace isosweep::postgres {
namespace {

// Beyond this many, statements wait in libpq's memory for no gain.
constexpr std::size_t longest_pipeline = 512;

// Parameters are numbered, and SQLite's advice on indexes goes.
std::string in_postgres_dialect(std::string sql) {
  constexpr std::string_view advice = " INDEXED BY ";
  for (auto at = sql.find(advice); at != std::string::npos; at = sql.find(advice))
    sql.erase(at, sql.find(' ', at + advice.size()) - at);
  int parameters = 0;
  for (auto at = sql.find('?'); at != std::string::npos; at = sql.find('?')) {
    sql[at] = '$';
    if (sql[at + 1] < '0' || sql[at + 1] > '9') sql.insert(at + 1, std::to_string(++parameters));
  }
  return sql;
}

}  // namespace

class PostgresDatabase::Prepared final : public store::Statement {
 public:
  Prepared(PostgresDatabase& database, const char* sql) : database_(database), sql_(in_postgres_dialect(sql)) {}

  void bind_null(int parameter) override { set(parameter, {}); }
  void bind_integer(int parameter, std::int64_t value) override {
    set(parameter, {Parameter::Type::integer, std::to_string(value)});
  }
  void bind_text(int parameter, std::string_view text) override {
    set(parameter, {Parameter::Type::text, std::string(text)});
  }
  void bind_bytes(int parameter, store::Bytes bytes) override {
    set(parameter, {Parameter::Type::bytes, std::string(bytes.begin(), bytes.end())});
  }

  bool step() override {
    if (!rows_) {
      execute();
      rows_ = database_.pipeline_.finish();
    }
    return ++row_ < PQntuples(rows_.get());
  }
  void send() override {
    execute();
    if (!database_.in_transaction_ || database_.pipeline_.length() >= longest_pipeline) database_.pipeline_.finish();
  }
  [[nodiscard]] int changed_rows() const override { return parse_integer<int>(PQcmdTuples(rows_.get())).value_or(0); }

  [[nodiscard]] bool is_null(int column) const override { return PQgetisnull(rows_.get(), row_, column) == 1; }
  [[nodiscard]] std::int64_t integer(int column) const override {
    constexpr Oid boolean_oid = 16;
    constexpr Oid bigint_oid = 20;
    constexpr Oid integer_oid = 23;
    if (is_null(column)) return 0;
    const std::uint8_t* data = bytes(column).data();
    switch (PQftype(rows_.get(), column)) {
      case boolean_oid:
        return *data;
      case bigint_oid:
        return boost::endian::load_big_s64(data);
      case integer_oid:
        return boost::endian::load_big_s32(data);
      default:
        throw core::StoreError("a column is not an integer in " + sql_);
    }
  }
  [[nodiscard]] store::Bytes bytes(int column) const override {
    return {reinterpret_cast<const std::uint8_t*>(PQgetvalue(rows_.get(), row_, column)),
            static_cast<std::size_t>(PQgetlength(rows_.get(), row_, column))};
  }
  void reset() noexcept override {
    parameters_.clear();
    rows_.reset();
    row_ = -1;
  }

 private:
  void set(int parameter, Parameter value) {
    parameters_.resize(static_cast<std::size_t>(parameter));
    parameters_.back() = std::move(value);
  }

  // After a failure, the rest of a pipeline is skipped, with any preparing in it.
  void execute() {
    Pipeline& pipeline = database_.pipeline_;
    if (!is_prepared_ && prepared_in_ != pipeline.round_trips()) {
      name_ = 's' + std::to_string(++database_.names_given_);
      prepared_in_ = pipeline.round_trips();
      pipeline.prepare(name_, sql_, parameters_, [this] { is_prepared_ = true; });
    }
    pipeline.execute(name_, parameters_);
  }

  PostgresDatabase& database_;
  std::string sql_;
  std::string name_;
  std::optional<std::uint64_t> prepared_in_;
  bool is_prepared_ = false;
  std::vector<Parameter> parameters_;
  Result rows_{nullptr, PQclear};
  int row_ = -1;
};

PostgresDatabase::PostgresDatabase(const std::string& connection, Access access, std::chrono::milliseconds patience)
    : pipeline_(connection, patience), access_(access) {
  // Plans that were made while a table was nearly empty are kept, and must suit it when it is not.
  pipeline_.execute_once("SET enable_seqscan = off");
  pipeline_.execute_once("SET jit = off");
  if (access == Access::write) {
    pipeline_.execute_once("SET default_transaction_isolation = 'read committed'");
    // A server that freezes must not keep the others waiting for its locks.
    pipeline_.execute_once("SET idle_in_transaction_session_timeout = '2s'");
    pipeline_.execute_once("SET lock_timeout = " + std::to_string(patience.count() * 3 / 4));
    pipeline_.execute_once(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'");
  }
  pipeline_.finish();
}

void PostgresDatabase::run_script(const std::string& sql) {
  pipeline_.execute_once(sql);
  pipeline_.finish();
}

std::size_t PostgresDatabase::bytes_in_use() {
  return *value<std::size_t>("SELECT CAST(sum(bytes) AS BIGINT) FROM games");
}

store::Statement& PostgresDatabase::prepared(const char* sql) {
  std::unique_ptr<store::Statement>& statement = statements_[sql];
  if (!statement) statement = std::make_unique<Prepared>(*this, sql);
  return *statement;
}

void PostgresDatabase::begin() {
  pipeline_.execute_once(access_ == Access::read ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN");
  in_transaction_ = true;
}

void PostgresDatabase::commit() {
  in_transaction_ = false;
  pipeline_.execute_once("COMMIT");
  try {
    pipeline_.finish();
  } catch (const core::StoreError& error) {
    if (access_ == Access::write && !pipeline_.is_open()) throw OutcomeUnknown(error.what());
    throw;
  }
}

// The first try may be skipped behind a statement that fails. If the connection is lost, nothing is left to undo.
void PostgresDatabase::roll_back() noexcept {
  in_transaction_ = false;
  for (int tries = 0; tries < 2 && (pipeline_.length() > 0 || pipeline_.in_transaction()); ++tries) {
    try {
      run_script("ROLLBACK");
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the loop looks at what is left
    }
  }
}

}  // namespace isosweep::postgres
