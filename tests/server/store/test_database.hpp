#pragma once

#include <cstdlib>

#include "server/postgres/posix/postgres_schema.hpp"
#include "server/store/sqlite/schema.hpp"

namespace isosweep::store {

// Empty tables in SQLite, or in the PostgreSQL database that ISOSWEEP_TEST_DATABASE names, which is wiped.
inline std::unique_ptr<Database> open_test_database() {
  if (const char* url = std::getenv("ISOSWEEP_TEST_DATABASE")) {
    using postgres::PostgresDatabase;
    auto database = std::make_unique<PostgresDatabase>(url, PostgresDatabase::Access::write, std::chrono::minutes(1));
    for (const char* sql : {"SET synchronous_commit = off", "DROP SCHEMA public CASCADE", "CREATE SCHEMA public"})
      database->run_script(sql);
    postgres::set_up_tables(*database);
    return database;
  }
  auto database = std::make_unique<SqliteDatabase>(":memory:", SqliteDatabase::Access::write);
  migrate(*database, migrations());
  return database;
}

// "1,2,3"
inline std::string joined(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : ",") + std::to_string(number);
  return text;
}

}  // namespace isosweep::store
