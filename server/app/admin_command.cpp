#include "server/app/admin_command.hpp"

#include <iostream>

#include "server/admin/admin_console.hpp"
#include "server/net/admin_client.hpp"
#include "server/platform/process.hpp"
#include "server/store/backup.hpp"

namespace isosweep::server_app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view standard_stream = "-";

void back_up_to_output(const fs::path& data) {
  if (server_platform::output_is_terminal()) {
    throw std::runtime_error(
        "A terminal would garble the backup. Redirect the output, and run `docker exec` without -t.");
  }
  server_net::fetch_backup(data, [](std::string_view bytes) {
    if (!(std::cout << bytes).flush()) {
      throw std::runtime_error("Cannot write the backup to standard output.");
    }
  });
}

void back_up_to_file(const fs::path& data, const fs::path& file) {
  store::write_backup_file(file, [&](const store::ByteSink& sink) { server_net::fetch_backup(data, sink); });
  std::cout << "Wrote " << file.string() << '\n';
}

void restore(const fs::path& data, const std::string& file) {
  const auto replaced =
      file == standard_stream ? store::restore_backup(std::cin, data) : store::restore_backup(fs::path(file), data);
  std::cout << "Restored the backup into " << data.string() << ".\n";
  if (replaced) std::cout << "The database that it replaced is in " << replaced->string() << ".\n";
}

}  // namespace

std::string admin_usage() {
  return server::admin_usage() +
         "  backup FILE         Write a consistent copy of the database to a new file, or with - to standard output\n"
         "  restore FILE        With the server stopped, put a backup in place; - is standard input\n";
}

void run_admin(const fs::path& data, const std::vector<std::string>& words) {
  if (words.front() == "restore") {
    if (words.size() != 2) throw std::runtime_error("Usage: admin restore FILE");
    restore(data, words[1]);
  } else if (words.front() != "backup") {
    std::cout << server_net::ask_admin(data, words) << '\n';
  } else if (words.size() != 2) {
    throw std::runtime_error("Usage: admin backup FILE");
  } else if (words[1] == standard_stream) {
    back_up_to_output(data);
  } else {
    back_up_to_file(data, fs::absolute(words[1]));
  }
}

}  // namespace isosweep::server_app
