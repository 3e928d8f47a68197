#include "server/postgres/open.hpp"

#include <spdlog/spdlog.h>

#include "server/postgres/posix/postgres_cluster.hpp"

namespace isosweep::postgres {

SharedStore open_shared_store(const std::string& connection, const std::filesystem::path& data,
                              server::Census& census) {
  auto store = std::make_unique<PostgresStore>(connection, data);
  if (const auto unused = data / store::database_name; std::filesystem::exists(unused))
    spdlog::warn("With --database, {} is not used. `admin import` brings its rooms over.", unused.string());
  auto cluster = std::make_unique<PostgresCluster>(*store, census);
  return {std::move(store), std::move(cluster)};
}

}  // namespace isosweep::postgres
