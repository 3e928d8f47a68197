#include "server/store/copies/rows.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "server/store/sqlite/schema.hpp"

namespace isosweep::store {
namespace {

// A statement is kept under its text's address.
const char* lasting(std::string sql) {
  static std::mutex mutex;
  static std::set<std::string> kept;
  const std::scoped_lock lock(mutex);
  return kept.insert(std::move(sql)).first->c_str();
}

std::vector<Table> read_tables() {
  SqliteDatabase blank(":memory:", SqliteDatabase::Access::write);
  migrate(blank, migrations());
  std::vector<Table> tables;
  for (std::string& name : blank.values<std::string>(
           "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('probe', 'sqlite_sequence')")) {
    Table& table = tables.emplace_back(Table{std::move(name), {}});
    for (Query rows = blank.query("SELECT name, type FROM pragma_table_info(?)", table.name); rows.next();) {
      Column& column = table.columns.emplace_back(Column{rows.column<std::string>()});
      const auto type = rows.column<std::string>();
      column.type = type == "TEXT" ? Column::Type::text : type == "BLOB" ? Column::Type::blob : Column::Type::integer;
    }
  }
  return tables;
}

std::string column_list(const Table& table, std::string_view left_out) {
  std::string list;
  for (const Column& column : table.columns) {
    if (column.name != left_out) list += (list.empty() ? "" : ", ") + column.name;
  }
  return list;
}

}  // namespace

const std::vector<Table>& record_tables() {
  static const std::vector<Table> tables = read_tables();
  return tables;
}

const Table& table_named(std::string_view name) {
  const auto& tables = record_tables();
  return tables.at(static_cast<std::size_t>(std::ranges::find(tables, name, &Table::name) - tables.begin()));
}

Row::Row(const Table& table, Query& query) : table_(&table) {
  for (const Column& column : table.columns) {
    if (column.type == Column::Type::integer) {
      values_.emplace_back(query.column<std::optional<std::int64_t>>());
    } else if (column.type == Column::Type::text) {
      values_.emplace_back(query.column<std::string>());
    } else {
      const auto blob = query.column<Bytes>();
      values_.emplace_back(std::vector(blob.begin(), blob.end()));
    }
  }
}

Row::Value& Row::value(std::string_view column) {
  const auto& columns = table_->columns;
  return values_.at(static_cast<std::size_t>(std::ranges::find(columns, column, &Column::name) - columns.begin()));
}

std::optional<std::int64_t>& Row::number(std::string_view column) { return std::get<0>(value(column)); }

std::string& Row::text(std::string_view column) { return std::get<std::string>(value(column)); }

std::size_t Row::bytes() const {
  std::size_t total = values_.size() * sizeof(Value);
  for (const Value& each : values_) {
    if (const auto* blob = std::get_if<std::vector<std::uint8_t>>(&each)) total += blob->size();
  }
  return total;
}

void Row::insert_into(Database& database) const { insert(database, {}, {}); }

void Row::add_to(Database& database) const { insert(database, "id", " ON CONFLICT DO NOTHING"); }

void Row::insert(Database& database, std::string_view left_out, std::string_view ending) const {
  const std::string columns = column_list(*table_, left_out);
  std::string marks = "?";
  for (auto more = std::count(columns.begin(), columns.end(), ','); more > 0; --more) marks += ", ?";
  Query query =
      database.query(lasting(fmt::format("INSERT INTO {} ({}) VALUES ({}){}", table_->name, columns, marks, ending)));
  for (std::size_t index = 0; index < values_.size(); ++index) {
    if (table_->columns[index].name != left_out)
      std::visit([&](const auto& each) { query.bind(each); }, values_[index]);
  }
  query.send();
}

void for_each_row(Database& database, std::string_view table, std::string_view rest,
                  std::span<const std::int64_t> bound, const std::function<void(Row)>& take) {
  const Table& shape = table_named(table);
  Query rows = database.query(lasting(fmt::format("SELECT {} FROM {} {}", column_list(shape, {}), table, rest)));
  for (const std::int64_t value : bound) rows.bind(value);
  while (rows.next()) take(Row(shape, rows));
}

}  // namespace isosweep::store
