#pragma once

#include "server/postgres/posix/postgres_database.hpp"

namespace isosweep::postgres {

// Makes the tables if they are missing. Throws StoreError if they are a newer version's.
void set_up_tables(PostgresDatabase& database);

// A sentence if they are a newer version's.
std::optional<std::string> version_problem(store::Database& database);

}  // namespace isosweep::postgres
