#pragma once

#include <span>

#include "server/store/sqlite/sqlite_database.hpp"

namespace isosweep::store {

// Script n takes a database from version n to n + 1. A released script never changes; a new version adds one.
std::span<const char* const> migrations();

// 0 for an empty database. Throws StoreError for another program's.
int schema_version(SqliteDatabase& database);

// Runs the scripts that the database has not had, all or none.
void migrate(SqliteDatabase& database, std::span<const char* const> scripts);

}  // namespace isosweep::store
