#include "server/app/admin_command.hpp"

#include <iostream>

#include "server/admin/admin_console.hpp"
#include "server/net/admin_client.hpp"
#include "server/platform/process.hpp"
#include "server/store/copies/backup.hpp"

namespace isosweep::server_app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view standard_stream = "-";

void back_up_to_output(const fs::path& data, const std::string& room) {
  if (server_platform::output_is_terminal()) {
    throw std::runtime_error(
        "A terminal would garble the backup. Redirect the output, and run `docker exec` without -t.");
  }
  server_net::fetch_backup(data, room, [](std::string_view bytes) {
    if (!(std::cout << bytes).flush()) {
      throw std::runtime_error("Cannot write the backup to standard output.");
    }
  });
}

void back_up_to_file(const fs::path& data, const std::string& room, const fs::path& file) {
  store::write_backup_file(file, [&](const store::ByteSink& sink) { server_net::fetch_backup(data, room, sink); });
  std::cout << "Wrote " << file.string() << '\n';
}

void back_up(const fs::path& data, const std::string& room, const std::string& file) {
  file == standard_stream ? back_up_to_output(data, room) : back_up_to_file(data, room, fs::absolute(file));
}

// Standard input, and a database whose latest moves are in its log, first become one file.
std::string import_from(const fs::path& data, const std::string& file, const std::string& room) {
  std::error_code no_log;
  const bool has_log = fs::file_size(file + "-wal", no_log) > 0 && !no_log;
  if (file != standard_stream && !has_log) return server_net::send_import(data, file, room);
  const store::ScratchFolder scratch(data);
  const fs::path whole = scratch.path() / store::database_name;
  if (has_log) {
    store::SqliteDatabase(file, store::SqliteDatabase::Access::inspect).run("VACUUM INTO ?", whole.string());
  } else {
    store::write_backup_file(whole, [](const store::ByteSink& sink) { store::copy_stream(std::cin, sink); });
  }
  return server_net::send_import(data, whole, room);
}

void import_rooms(const fs::path& data, const std::string& file, const std::string& room) {
  try {
    std::cout << import_from(data, file, room) << '\n';
  } catch (const std::runtime_error& error) {
    const std::string cause = error.what();
    throw std::runtime_error("Cannot import " + (file == standard_stream ? "standard input" : file) + ": " + cause +
                             (cause.ends_with('.') ? "" : ". Nothing was changed."));
  }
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
         "  backup FILE            Write a consistent copy of the database to a new file, or with - to standard "
         "output\n"
         "  export ROOM FILE       The same for one room, with its games, people and bans\n"
         "  import FILE [ROOM]     Add the rooms of an export, a backup or a database, or just one; - is standard "
         "input\n"
         "  restore FILE           With the server stopped, put a backup in place; - is standard input\n";
}

void run_admin(const server::Config& config, const std::vector<std::string>& words) {
  const fs::path& data = config.data;
  const auto require = [](bool fits, const std::string& form) {
    if (!fits) throw std::runtime_error("Usage: admin " + form);
  };
  if (words.front() == "restore") {
    require(words.size() == 2, "restore FILE");
    if (!config.database.empty())
      throw std::runtime_error("`restore` is for SQLite. With --database, give `admin import` to a running server.");
    restore(data, words[1]);
  } else if (words.front() == "backup") {
    require(words.size() == 2, "backup FILE");
    back_up(data, {}, words[1]);
  } else if (words.front() == "export") {
    require(words.size() == 3 && !words[1].empty(), "export ROOM FILE");
    back_up(data, words[1], words[2]);
  } else if (words.front() == "import") {
    require(words.size() == 2 || (words.size() == 3 && !words[2].empty()), "import FILE [ROOM]");
    import_rooms(data, words[1], words.size() == 3 ? words[2] : "");
  } else {
    std::cout << server_net::ask_admin(data, words) << '\n';
  }
}

}  // namespace isosweep::server_app
