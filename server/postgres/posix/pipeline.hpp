#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

struct pg_conn;
struct pg_result;

namespace isosweep::postgres {

using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

struct Parameter {
  enum class Type : std::uint8_t { null, integer, text, bytes };
  Type type = Type::null;
  std::string value{};  // an integer's digits
};

// Why libpq would not take this, or would show its password in errors. The sentence has no part of it.
std::optional<std::string> connection_problem(const std::string& connection);

// A libpq connection on which statements are sent without waiting for each other. Everything throws StoreError.
class Pipeline {
 public:
  // It is given up on once PostgreSQL has been silent for `patience` while an answer is due.
  Pipeline(const std::string& connection, std::chrono::milliseconds patience);

  // False once the connection is known to be lost. Asking costs no round trip.
  [[nodiscard]] bool is_open();
  [[nodiscard]] bool in_transaction() const;
  [[nodiscard]] std::optional<std::string> own_host() const;

  // The parameters' types are those of this first use. The server works out an integer's, which may be a truth value.
  void prepare(const std::string& name, const std::string& sql, std::span<const Parameter> parameters,
               std::function<void()> on_success);
  void execute(const std::string& name, std::span<const Parameter> parameters);
  // One statement without parameters, which is not kept.
  void execute_once(const std::string& sql);
  // One round trip. Returns the last statement's result in binary form, or throws the first failure.
  Result finish();
  // Statements that have been sent and not finished.
  [[nodiscard]] std::size_t length() const { return awaited_.size(); }
  [[nodiscard]] std::uint64_t round_trips() const { return round_trips_; }

 private:
  void note_sent(int status, std::function<void()> on_success = nullptr);
  Result next_result();
  void await_socket(bool to_write);
  [[noreturn]] void lose(const std::string& cause);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
  std::chrono::milliseconds patience_;
  std::vector<std::function<void()>> awaited_;
  std::uint64_t round_trips_ = 0;
};

}  // namespace isosweep::postgres
