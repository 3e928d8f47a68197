#pragma once

#include <stop_token>

#include "server/admin/admin_console.hpp"
#include "server/store/copies/backup.hpp"

namespace isosweep::server {

// Imports the file of this size that `fill` gives, or only that room of it if `room` is not empty. It takes as long as
// that does. A failure's text is the rest of a sentence about the file.
AdminReply import_file(Backend& backend, std::uintmax_t bytes, const std::function<void(const store::ByteSink&)>& fill,
                       const std::string& room, const std::stop_token& stop);

}  // namespace isosweep::server
