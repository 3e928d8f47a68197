#include "client/cli/bot_command.hpp"

#include <CLI/CLI.hpp>

#include "client/cli/bot_play.hpp"
#include "client/cli/bot_team.hpp"
#include "client/cli/number_option.hpp"
#include "client/desktop/net/beast_transport.hpp"
#include "client/session/room_list_fetch.hpp"

namespace isosweep::cli {
namespace {

bool has_server(const session::Address& address, const std::filesystem::path& ca_file) {
  desktop::BeastTransport transport(ca_file);
  const session::RoomListFetch fetch(transport, address);
  while (!fetch.poll()) transport.wait_until(session::Clock::now() + std::chrono::seconds(1));
  return std::holds_alternative<proto::RoomList>(*fetch.poll());
}

session::Address address_given_to(const CLI::App& command, const std::filesystem::path& ca_file) {
  const auto text = command.get_option("ADDRESS")->as<std::string>();
  const auto parsed = session::parse_address(text);
  if (const auto* error = std::get_if<session::AddressError>(&parsed)) throw std::runtime_error(error->message);
  const auto server = session::as_server_under_path(text);
  return server && has_server(*server, ca_file) ? *server : std::get<session::Address>(parsed);
}

void add_connection_options(CLI::App& command, session::ConnectionOptions& options, std::filesystem::path& ca_file) {
  command.add_option("ADDRESS")->description("The room, such as example.org:7420/den")->type_name("TEXT")->required();
  command.add_option("--password", options.join.password, "The room's password")->envname("ISOSWEEP_ROOM_PASSWORD");
  command.add_option("--server-password", options.join.server_password, "The server's password")
      ->envname("ISOSWEEP_PASSWORD");
  command.add_option_function<std::string>(
      "--ca-file", [&ca_file](const std::string& path) { ca_file = path; },
      "PEM certificates to trust for wss://, besides the system's");
}

}  // namespace

void add_bot_command(CLI::App& app) {
  const auto team = std::make_shared<BotTeam>();
  CLI::App& command = *app.add_subcommand("bot", "Join a room with headless players, who make the certain moves");
  add_connection_options(command, team->connection, team->ca_file);
  add_number(command, "--count", team->count, 1, max_bots, "How many bots (default: 1)");
  command.add_option("--name", team->name, "What their names start with (default: Bot)");
  command.add_option("--pace", team->habits.pace, "Moves a second for each bot, from 0.01 to 1000 (default: 1)");
  command.add_flag("--first-click", team->habits.first_click,
                   "Make the first click, or as host start a race, without waiting for a person");
  command.add_flag("--guess", team->habits.guess, "Take the safest tile when no move is certain");
  command.add_flag("--restart", team->habits.restart, "Start another game like it when one ends");
  add_number(command, "--team", team->habits.team, 1, max_race_teams, "The team to join in a race");
  add_number(command, "--games", team->games, 1, 1'000'000, "Leave when this many games have ended");
  add_number(command, "--seconds", team->seconds, 1, 1'000'000, "Leave after this long");
  command.callback([team, &command] {
    team->connection.address = address_given_to(command, team->ca_file);
    run_bots(*team);
  });
}

void add_play_command(CLI::App& app) {
  const auto launch = std::make_shared<BoardLaunch>();
  CLI::App& command = *app.add_subcommand("play", "Start a board file in a room, creating the room if need be");
  command.add_option("FILE", launch->file, "Any file that inspect reads")->required();
  add_connection_options(command, launch->connection, launch->ca_file);
  add_number(command, "--lives", launch->lives, 0, max_lives,
             "Mine hits that end the game; 0 is unlimited (default: 3)");
  command.callback([launch, &command] {
    launch->connection.address = address_given_to(command, launch->ca_file);
    launch_board(*launch);
  });
}

}  // namespace isosweep::cli
