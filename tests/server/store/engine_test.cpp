#include <gtest/gtest.h>

#include <algorithm>

#include "server/store/copies/rows.hpp"
#include "tests/server/store/test_database.hpp"

namespace isosweep::store {
namespace {

class Engine : public ::testing::Test {
 protected:
  std::unique_ptr<Database> opened = open_test_database();
  Database& database = *opened;
};

// Some statements go by the columns' order.
TEST_F(Engine, HasTheColumnsOfSqlitesLatestSchemaInTheirOrder) {
  const bool is_sqlite = dynamic_cast<SqliteDatabase*>(&database) != nullptr;
  EXPECT_EQ(database.value<int>(is_sqlite ? "PRAGMA user_version" : "SELECT schema_version FROM isosweep"),
            std::ssize(migrations()));
  const char* columns = is_sqlite
                            ? "SELECT name FROM pragma_table_info(?)"
                            : "SELECT CAST(column_name AS text) FROM information_schema.columns WHERE table_schema = "
                              "'public' AND table_name = ? AND is_generated = 'NEVER' ORDER BY ordinal_position";
  for (const Table& table : record_tables()) {
    std::vector<std::string> wanted(table.columns.size());
    std::ranges::transform(table.columns, wanted.begin(), &Column::name);
    EXPECT_EQ(database.values<std::string>(columns, table.name), wanted) << table.name;
  }
}

TEST_F(Engine, UndoesATransactionWhoseUnawaitedStatementFailsAndCarriesOn) {
  constexpr const char* block = "INSERT INTO blocks VALUES (?)";
  constexpr const char* first_used_after_it = "DELETE FROM blocks WHERE subnet = ?";
  bool reported = false;
  const auto fail = [&] {
    database.after_commit([&] { reported = true; });
    for (const char* subnet : {"a", "b", "b"}) database.run(block, subnet);
    database.run(first_used_after_it, "a");
  };
  EXPECT_THROW(database.transaction(fail), core::StoreError);
  database.transaction([&] {
    for (const char* subnet : {"a", "'; --?"}) database.run(block, subnet);
    database.run(first_used_after_it, "a");
  });
  EXPECT_FALSE(reported);
  EXPECT_EQ(database.values<std::string>("SELECT subnet FROM blocks"), std::vector<std::string>{"'; --?"});
}

}  // namespace
}  // namespace isosweep::store
