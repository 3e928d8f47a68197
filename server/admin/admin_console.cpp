#include "server/admin/admin_console.hpp"

#include <spdlog/fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/text/number.hpp"
#include "proto/text.hpp"
#include "server/admin/admin_call.hpp"

namespace isosweep::server {
namespace {

struct AdminCommand {
  std::string_view name;
  std::vector<std::string_view> parameters;
  std::string_view help;
  void (*run)(const AdminCall&);

  // The last may be left out if it is in brackets.
  [[nodiscard]] bool takes(std::size_t arguments) const {
    return arguments == parameters.size() || (arguments + 1 == parameters.size() && parameters.back().starts_with('['));
  }
  [[nodiscard]] std::string form() const {
    return fmt::format("{}{}{}", name, parameters.empty() ? "" : " ", fmt::join(parameters, " "));
  }
};

const std::vector<AdminCommand>& admin_commands() {
  static const std::vector<AdminCommand> commands{
      {"rooms", {}, "List every room", admin_rooms},
      {"players", {"ROOM"}, "List who is in a room, with their ids", admin_players},
      {"kick", {"ROOM", "PLAYER"}, "Disconnect a player", admin_kick},
      {"ban", {"ROOM", "PLAYER"}, "Disconnect a player and keep them out", admin_ban},
      {"bans", {"ROOM"}, "List a room's bans", admin_bans},
      {"unban", {"ROOM", "PLAYER"}, "Lift a ban", admin_unban},
      {"games", {"ROOM"}, "List a room's games set aside, with their ids", admin_games},
      {"resume",
       {"ROOM", "[GAME]"},
       "Bring back a game that was lost or replaced; by default the latest",
       admin_resume},
      {"close", {"ROOM"}, "Delete a room and its games; main starts afresh", admin_close},
      {"block", {"RANGE"}, "Keep an address, or a range such as 203.0.113.0/24, out of every room", admin_block},
      {"blocks", {}, "List the blocks", admin_blocks},
      {"unblock", {"RANGE"}, "Lift a block", admin_unblock},
      {"times", {}, "List the best times, with their ids", admin_times},
      {"remove-time", {"ID"}, "Remove a best time", admin_remove_time},
      {"announce", {"TEXT"}, "Show a line to everyone", admin_announce},
  };
  return commands;
}

// Returns what is wrong with the word, if anything.
std::optional<std::string> read_argument(AdminCall& call, std::string_view parameter, const std::string& word) {
  if (parameter == "ROOM") {
    call.room = proto::fold_room_name(word).value_or("");
    if (call.room.empty()) return "A room's name is 1 to 32 of a-z, 0-9 and '-'.";
  } else if (parameter == "PLAYER") {
    const auto player = parse_integer<PlayerId>(word);
    if (!player) return "PLAYER is an id, as `players ROOM` lists them.";
    call.player = *player;
  } else if (parameter == "[GAME]") {
    call.game = parse_integer<GameId>(word);
    if (!call.game) return "GAME is an id, as `games ROOM` lists them.";
  } else if (parameter == "RANGE") {
    const auto subnet = parse_subnet(word);
    if (!subnet) return "RANGE is an address, or a range such as 203.0.113.0/24 or 2001:db8::/48.";
    call.subnet = *subnet;
  } else if (parameter == "ID") {
    const auto id = parse_integer<store::GameKey>(word);
    if (!id) return "ID is a number, as `times` lists them.";
    call.best_time = *id;
  } else {
    call.text = word;
  }
  return std::nullopt;
}

}  // namespace

std::string admin_usage() {
  std::string usage;
  for (const AdminCommand& command : admin_commands())
    usage += fmt::format("  {:<20}{}\n", command.form(), command.help);
  return usage;
}

void AdminConsole::run(const std::vector<std::string>& words, const std::function<void(AdminReply)>& reply) const {
  const auto& commands = admin_commands();
  const auto command = std::find_if(commands.begin(), commands.end(), [&](const AdminCommand& each) {
    return !words.empty() && each.name == words.front();
  });
  if (command == commands.end()) return reply({false, "There is no such admin command; `admin --help` lists them."});
  if (!command->takes(words.size() - 1)) return reply({false, "Usage: admin " + command->form()});
  AdminCall call{this, reply};
  for (std::size_t index = 1; index < words.size(); ++index) {
    if (auto problem = read_argument(call, command->parameters[index - 1], words[index])) {
      return reply({false, std::move(*problem)});
    }
  }
  std::string logged(command->name);
  if (!call.room.empty()) logged += " " + call.room;
  if (call.player != nobody) logged += " " + std::to_string(call.player);
  if (call.game) logged += " " + std::to_string(*call.game);
  if (call.best_time != 0) logged += " " + std::to_string(call.best_time);
  if (command->form().ends_with("RANGE")) logged += " " + call.subnet.text();
  spdlog::info("Admin command: {}", logged);
  command->run(call);
}

}  // namespace isosweep::server
