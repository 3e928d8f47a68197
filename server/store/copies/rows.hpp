#pragma once

#include <array>
#include <variant>

#include "server/store/database.hpp"

// Whole rows of any table, for copying between databases of either engine. Tables and conditions are the program's own
// words, and come from no file.
namespace isosweep::store {

struct Column {
  enum class Type : std::uint8_t { integer, text, blob };
  std::string name;
  Type type = Type::integer;
};

struct Table {
  std::string name;
  std::vector<Column> columns;  // without those that are computed
};

// Those of the present schema that hold records.
const std::vector<Table>& record_tables();
const Table& table_named(std::string_view name);

class Row {
 public:
  // Reads the row that the query is at, which has all of the table's columns.
  Row(const Table& table, Query& query);

  [[nodiscard]] std::optional<std::int64_t>& number(std::string_view column);
  [[nodiscard]] std::string& text(std::string_view column);
  [[nodiscard]] std::size_t bytes() const;

  void insert_into(Database& database) const;
  // Leaves `id` for the database to choose, and does nothing if a unique value is taken.
  void add_to(Database& database) const;

 private:
  using Value = std::variant<std::optional<std::int64_t>, std::string, std::vector<std::uint8_t>>;

  Value& value(std::string_view column);
  void insert(Database& database, std::string_view left_out, std::string_view ending) const;

  const Table* table_;
  std::vector<Value> values_;
};

// `rest` follows the table's name, as in "WHERE room = ?".
void for_each_row(Database& database, std::string_view table, std::string_view rest,
                  std::span<const std::int64_t> bound, const std::function<void(Row)>& take);
inline void for_each_row(Database& database, std::string_view table, std::string_view rest,
                         const std::function<void(Row)>& take) {
  for_each_row(database, table, rest, {}, take);
}

// Those whose rows belong to one board, by their column `game`, and can be many.
inline constexpr std::array board_tables{"layouts", "chunks", "summaries", "steps", "step_authors", "scores"};

}  // namespace isosweep::store
