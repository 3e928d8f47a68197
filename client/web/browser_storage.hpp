#pragma once

#include <memory>

#include "client/storage/storage.hpp"

namespace isosweep::web {

// A share of the browser's local storage, or null where that is forbidden. A write that would take the share
// past `max_bytes` fails, so that games cannot crowd out the settings.
std::shared_ptr<storage::Storage> open_browser_storage(const std::string& folder, std::size_t max_bytes);

}  // namespace isosweep::web
