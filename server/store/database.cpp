#include "server/store/database.hpp"

#include <spdlog/fmt/fmt.h>

#include <sstream>

namespace isosweep::store {

std::string replacing(std::string_view insert, std::string_view key, std::string_view columns) {
  std::string sql = fmt::format("{} ON CONFLICT ({}) DO UPDATE SET", insert, key);
  std::istringstream list{std::string(columns)};
  for (std::string column; std::getline(list >> std::ws, column, ',');)
    sql += fmt::format(" {0} = excluded.{0},", column);
  sql.pop_back();
  return sql;
}

}  // namespace isosweep::store
