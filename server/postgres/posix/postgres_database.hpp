#pragma once

#include <unordered_map>

#include "server/postgres/posix/pipeline.hpp"
#include "server/store/database.hpp"

namespace isosweep::postgres {

// The advisory lock by which transactions take turns, as they do on SQLite.
inline constexpr std::int64_t writers_turn = 0x49535750;  // "ISWP"

// The connection was lost after COMMIT had been sent.
class OutcomeUnknown : public core::StoreError {
 public:
  using StoreError::StoreError;
};

class PostgresDatabase final : public store::Database {
 public:
  enum class Access : std::uint8_t {
    write,
    read,  // a transaction sees one moment
  };

  PostgresDatabase(const std::string& connection, Access access, std::chrono::milliseconds patience);

  [[nodiscard]] Pipeline& pipeline() { return pipeline_; }
  // One statement, at once.
  void run_script(const std::string& sql);
  // Of the games alone. PostgreSQL's own figures fall only after a vacuum, if at all.
  [[nodiscard]] std::size_t bytes_in_use() override;

 private:
  class Prepared;

  store::Statement& prepared(const char* sql) override;
  void begin() override;
  void commit() override;
  void roll_back() noexcept override;

  Pipeline pipeline_;
  Access access_;
  bool in_transaction_ = false;
  std::uint64_t names_given_ = 0;
  std::unordered_map<const char*, std::unique_ptr<store::Statement>> statements_;
};

}  // namespace isosweep::postgres
