#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

// Asking the server that is using a data folder. Failures are thrown as std::runtime_error, with a sentence.
namespace isosweep::server_net {

// Returns the reply's text.
std::string ask_admin(const std::filesystem::path& data, const std::vector<std::string>& words);

// Passes on a consistent copy of the database, in small blocks. If it returns, that was the whole of it.
// With the name of a room, it has only that.
void fetch_backup(const std::filesystem::path& data, const std::string& room,
                  const std::function<void(std::string_view)>& sink);

// Has the server import that database, or only the room that is named. Returns its report.
std::string send_import(const std::filesystem::path& data, const std::filesystem::path& file, const std::string& room);

}  // namespace isosweep::server_net
