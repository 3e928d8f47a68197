#include <spdlog/spdlog.h>

#include <iostream>

#include "proto/text.hpp"
#include "server/app/admin_command.hpp"
#include "server/app/options.hpp"
#include "server/net/health_check.hpp"
#include "server/net/server.hpp"
#include "server/platform/process.hpp"

namespace isosweep::server_app {
namespace {

void log_safeguards(const server::Config& config) {
  spdlog::info(config.password.empty() ? "The password is off: anyone who can reach this server can join"
                                       : "The password is on: players need it to join");
  if (config.backup_hours == 0) {
    spdlog::info("Backups are off");
  } else {
    spdlog::info("Backups are on: one each {} h, in {}", config.backup_hours,
                 server::backup_folder_of(config).string());
  }
  for (const auto& [flag, value] :
       {std::pair("--keep-games", config.keep_games), std::pair("--keep-games-days", config.keep_games_days),
        std::pair("--keep-rooms-days", config.keep_rooms_days)}) {
    if (value == 0) spdlog::warn("{0} 0 keeps nothing. To keep everything, give {0} never.", flag);
  }
}

void run_server(const ServerOptions& options) {
  const Logging logging(options.log);
  server_net::serve(options.net, options.rooms, [&](const std::string& url) {
    std::cout << "Friends join at " << url << '\n' << std::flush;
    spdlog::info("Isosweep {} is serving, with its data in {}", proto::product_version(),
                 options.rooms.database.empty() ? options.rooms.data.string() : "PostgreSQL");
    log_safeguards(options.rooms);
    if (server_platform::in_container() && options.rooms.public_url.empty() && options.net.host.empty()) {
      spdlog::warn("That address is the container's own. Set ISOSWEEP_PUBLIC_URL to the one that friends can reach.");
    }
  });
}

void run(const ServerOptions& options) {
  // The database and its backups hold the layouts of games in progress, and players' addresses.
  server_platform::prepare_process();
  switch (options.task) {
    case Task::serve:
      return run_server(options);
    case Task::healthcheck:
      std::cout << server_net::check_health(options.net) << '\n';
      return;
    case Task::admin:
      return run_admin(options.rooms, options.admin_words);
  }
}

}  // namespace
}  // namespace isosweep::server_app

int main(int argc, char** argv) {
  try {
    if (const auto options = isosweep::server_app::read_options(argc, argv)) isosweep::server_app::run(*options);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "isosweep-server: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
