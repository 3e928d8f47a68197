#include "server/admin/admin_console.hpp"

#include <spdlog/fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/board/dates.hpp"
#include "common/generator/daily.hpp"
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
  bool needs_holder = false;  // it acts on the room as it runs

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
      {"players", {"ROOM"}, "List who is in a room, with their ids", admin_players, true},
      {"kick", {"ROOM", "PLAYER"}, "Disconnect a player", admin_kick, true},
      {"ban", {"ROOM", "PLAYER"}, "Disconnect a player and keep them out", admin_ban, true},
      {"bans", {"ROOM"}, "List a room's bans", admin_bans, true},
      {"unban", {"ROOM", "PLAYER"}, "Lift a ban", admin_unban, true},
      {"games", {"ROOM"}, "List a room's games set aside, with their ids", admin_games},
      {"resume",
       {"ROOM", "[GAME]"},
       "Bring back a game that was lost or replaced; by default the latest",
       admin_resume,
       true},
      {"close", {"ROOM"}, "Delete a room and its games; main starts afresh", admin_close, true},
      {"block", {"RANGE"}, "Keep an address, or a range such as 203.0.113.0/24, out of every room", admin_block},
      {"blocks", {}, "List the blocks", admin_blocks},
      {"unblock", {"RANGE"}, "Lift a block", admin_unblock},
      {"times", {}, "List the best times, with their ids", admin_times},
      {"remove-time", {"ID"}, "Remove a best time", admin_remove_time},
      {"daily", {"[DATE]"}, "List a day's table, with its entries' ids; by default today's", admin_daily},
      {"remove-daily", {"ID"}, "Remove an entry; its player gets no other try", admin_remove_daily},
      {"people", {}, "List the people, with their ids", admin_people},
      {"link", {"PERSON"}, "Print a code that makes a device theirs, and its link", admin_link},
      {"owner", {"ROOM", "PERSON"}, "Give a room a new owner", admin_owner, true},
      {"op", {"PERSON"}, "Make a person an operator", admin_op},
      {"deop", {"PERSON"}, "Take that role away", admin_deop},
      {"block-person", {"PERSON"}, "Keep a person out of every room", admin_block_person},
      {"unblock-person", {"PERSON"}, "Let them in again", admin_unblock_person},
      {"forget", {"PERSON"}, "Erase a person's name, addresses and chat", admin_forget},
      {"invite",
       {"ROOM", "[DAYS]"},
       "Print an invitation to a room and this server; it lasts 7 days, or with 0 for good",
       admin_invite},
      {"invitations", {}, "List the invitations in force, with their ids", admin_invitations},
      {"revoke", {"ID"}, "End an invitation", admin_revoke},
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
    call.id = parse_integer<std::int64_t>(word).value_or(0);
    if (call.id == 0) return "ID is a number, as `times`, `daily` and `invitations` list them.";
  } else if (parameter == "PERSON") {
    call.person = parse_integer<store::PersonId>(word).value_or(0);
    if (call.person <= 0) return "PERSON is an id, as `people` lists them.";
  } else if (parameter == "[DAYS]") {
    call.days = parse_integer_between(word, 0, proto::max_invitation_hours / 24);
    if (!call.days) return fmt::format("DAYS is a number from 0 to {}.", proto::max_invitation_hours / 24);
  } else if (parameter == "[DATE]") {
    const auto day = solver::parse_date(word);
    if (!day) return "DATE is a day such as 2027-01-15.";
    call.date = date_number(*day);
  } else {
    call.text = word;
  }
  return std::nullopt;
}

void run_on_holder(const AdminCommand& command, const AdminCall& call, std::vector<std::string> words) {
  words.insert(words.begin(), "admin");
  const auto find_holder = [&command, call, words, &cluster = *call.console->backend.cluster] {
    std::optional<PeerServer> holder;
    try {
      holder = cluster.locate(call.room, true);
    } catch (const core::StoreError& error) {
      return call.reply({false, fmt::format("Cannot find the room's server: {}.", error.what())});
    }
    if (!holder) return command.run(call);
    cluster.ask(holder->term, words, [call](const std::optional<Cluster::Letter>& answer) {
      call.reply(
          answer
              ? AdminReply{answer->at(0) == "ok", answer->at(1)}
              : AdminReply{false, "The server that runs the room did not answer. Check what was done, and try again."});
    });
  };
  if (!call.console->backend.workers.reads.submit(find_holder)) call.reply({false, core::refusals::busy().message});
}

void run_command(const AdminConsole& console, const std::vector<std::string>& words,
                 const std::function<void(AdminReply)>& reply, bool may_pass_on) {
  const auto& commands = admin_commands();
  const auto command = std::find_if(commands.begin(), commands.end(), [&](const AdminCommand& each) {
    return !words.empty() && each.name == words.front();
  });
  if (command == commands.end()) return reply({false, "There is no such admin command; `admin --help` lists them."});
  if (!command->takes(words.size() - 1)) return reply({false, "Usage: admin " + command->form()});
  AdminCall call{&console, reply};
  for (std::size_t index = 1; index < words.size(); ++index) {
    if (auto problem = read_argument(call, command->parameters[index - 1], words[index])) {
      return reply({false, std::move(*problem)});
    }
  }
  std::string logged(command->name);
  if (!call.room.empty()) logged += " " + call.room;
  if (call.player != nobody) logged += " " + std::to_string(call.player);
  if (call.game) logged += " " + std::to_string(*call.game);
  if (call.id != 0) logged += " " + std::to_string(call.id);
  if (call.person != store::no_person) logged += " " + std::to_string(call.person);
  if (command->form().ends_with("RANGE")) logged += " " + call.subnet.text();
  spdlog::info("Admin command: {}", logged);
  may_pass_on && command->needs_holder ? run_on_holder(*command, call, words) : command->run(call);
}

}  // namespace

std::string admin_usage() {
  std::string usage;
  for (const AdminCommand& command : admin_commands())
    usage += fmt::format("  {:<23}{}\n", command.form(), command.help);
  return usage;
}

void AdminConsole::run(const std::vector<std::string>& words, const std::function<void(AdminReply)>& reply) const {
  run_command(*this, words, reply, backend.cluster != nullptr);
}

void AdminConsole::receive(const Cluster::Letter& letter, const std::function<void(Cluster::Letter)>& reply) const {
  if (letter.at(0) == "admin") {
    const auto pass_back = [reply](const AdminReply& outcome) { reply({outcome.ok ? "ok" : "failed", outcome.text}); };
    return run_command(*this, {letter.begin() + 1, letter.end()}, pass_back, false);
  }
  if (const auto news = read_player_news(letter)) backend.shards.for_each_player(news->first, news->second);
  if (letter[0] == "announce") backend.shards.in_every_room([text = letter.at(1)](Room& room) { room.announce(text); });
  if (letter[0] == "blocks") backend.apply_blocks();
  reply({});
}

}  // namespace isosweep::server
