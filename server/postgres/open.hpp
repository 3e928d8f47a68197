#pragma once

#include "server/runtime/cluster.hpp"

namespace isosweep::postgres {

struct SharedStore {
  std::unique_ptr<store::Store> store{};
  std::unique_ptr<server::Cluster> cluster{};  // it must end first
};

// `connection` is whatever libpq takes. Throws StoreError, with a sentence for the host that never has the password.
SharedStore open_shared_store(const std::string& connection, const std::filesystem::path& data, server::Census& census);

}  // namespace isosweep::postgres
