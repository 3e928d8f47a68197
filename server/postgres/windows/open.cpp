#include "server/postgres/open.hpp"

namespace isosweep::postgres {

SharedStore open_shared_store(const std::string& /*connection*/, const std::filesystem::path& /*data*/,
                              server::Census& /*census*/) {
  throw core::StoreError("The Windows server has no --database. Run servers that share one on Linux.");
}

}  // namespace isosweep::postgres
