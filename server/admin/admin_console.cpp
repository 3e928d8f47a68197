#include "server/admin/admin_console.hpp"

#include <spdlog/fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/text/number.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/store/backup.hpp"
#include "server/store/player_records.hpp"

namespace isosweep::server {
namespace {

struct AdminCall {
  const AdminConsole* console;
  std::function<void(AdminReply)> reply;
  std::string room{};
  PlayerId player = nobody;
  std::string text{};

  void finish(const std::optional<proto::Error>& refusal, const std::string& success) const {
    reply(refusal ? AdminReply{false, refusal->message} : AdminReply{true, success});
  }

  void in_room(const std::function<void(Room&)>& act) const {
    Shard& shard = console->shards.of(room);
    shard.loop().post([&shard, act, call = *this] {
      shard.visit(call.room, [act, call](const std::variant<Room*, proto::Error>& found) {
        if (const auto* error = std::get_if<proto::Error>(&found)) return call.reply({false, error->message});
        act(*std::get<Room*>(found));
      });
    });
  }

  void on_worker(WorkerPool& workers, const std::function<std::string()>& job) const {
    const bool queued = workers.submit([job, reply = reply] {
      try {
        reply({true, job()});
      } catch (const store::StoreError& error) {
        reply({false, error.what()});
      } catch (...) {
        reply({false, report_failure("An admin command").message});
      }
    });
    if (!queued) reply({false, refusals::busy().message});
  }
};

const char* yes_or_no(bool value) { return value ? "yes" : "no"; }

void admin_rooms(const AdminCall& call) {
  call.on_worker(call.console->quick_work, [console = call.console] {
    std::string table = "room\tplayers\tlisted\tlocked\tboard\tmines\tphase\trevealed";
    for (const auto& [room, listed] : console->catalog.all()) {
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}x{}\t{}\t{}\t{}", room.name, room.players, yes_or_no(listed),
                           yes_or_no(room.locked), room.width, room.height, room.mines, proto::name_of(room.phase),
                           room.revealed);
    }
    return table;
  });
}

void admin_players(const AdminCall& call) {
  call.in_room([call](const Room& room) {
    std::string table = "id\tname\taddress\thost\tspectator\tbot";
    const PlayerId host = room.host();
    for (const auto& member : room.member_list().members()) {
      const proto::PlayerInfo& info = member->info;
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}\t{}", info.id, info.name, member->channel->address(),
                           yes_or_no(info.id == host), yes_or_no(info.spectator), yes_or_no(info.bot));
    }
    call.reply({true, table});
  });
}

void admin_kick(const AdminCall& call) {
  call.in_room(
      [call](Room& room) { call.finish(room.kick(call.player), fmt::format("Kicked player {}.", call.player)); });
}

void admin_ban(const AdminCall& call) {
  call.in_room([call](Room& room) {
    room.ban(call.player,
             [call](const auto& refusal) { call.finish(refusal, fmt::format("Banned player {}.", call.player)); });
  });
}

void admin_bans(const AdminCall& call) {
  call.in_room([call](const Room& room) {
    call.on_worker(call.console->quick_work, [console = call.console, key = room.key()] {
      std::string table = "id\tname\taddress";
      console->store.read([&](store::Database& database) {
        for (const auto& ban : store::list_bans(database, key)) {
          table += fmt::format("\n{}\t{}\t{}", ban.id, ban.name, ban.address);
        }
      });
      return table;
    });
  });
}

void admin_unban(const AdminCall& call) {
  call.in_room([call](const Room& room) {
    call.on_worker(call.console->quick_work, [console = call.console, key = room.key(), player = call.player] {
      bool found = false;
      if (!console->store.write_and_wait(
              [&](store::Database& database) { found = store::unban_player(database, key, player); })) {
        throw store::StoreError(refusals::storage_failed().message);
      }
      if (!found) throw store::StoreError(fmt::format("Player {} is not banned from this room.", player));
      return fmt::format("Unbanned player {}.", player);
    });
  });
}

void admin_close(const AdminCall& call) {
  Shard& shard = call.console->shards.of(call.room);
  shard.loop().post([&shard, call] {
    shard.close(call.room, [call](const auto& refusal) { call.finish(refusal, "Closed room " + call.room + "."); });
  });
}

void admin_announce(const AdminCall& call) {
  if (const auto problem = proto::chat_problem(call.text)) return call.reply({false, *problem});
  for (Shard* shard : call.console->shards.all())
    shard->loop().post([shard, text = call.text] { shard->announce(text); });
  call.reply({true, "Announced."});
}

// For the admin program of 1.0.0. Later ones ask for the bytes and write the file themselves.
void admin_backup(const AdminCall& call) {
  call.on_worker(call.console->long_work, [console = call.console, file = call.text] {
    store::write_backup_file(file,
                             [&](const store::ByteSink& sink) { store::Backup(console->store.folder()).send(sink); });
    return "Wrote " + file;
  });
}

struct AdminCommand {
  std::string_view name;
  std::vector<std::string_view> parameters;
  std::string_view help;
  void (*run)(const AdminCall&);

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
      {"close", {"ROOM"}, "Delete a room and its games; main starts afresh", admin_close},
      {"announce", {"TEXT"}, "Show a line to everyone", admin_announce},
      {"backup",
       {"FILE"},
       "Write a consistent copy of the database to a new file, or with - to standard output",
       admin_backup},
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
  if (words.size() != command->parameters.size() + 1) return reply({false, "Usage: admin " + command->form()});
  AdminCall call{this, reply};
  for (std::size_t index = 1; index < words.size(); ++index) {
    if (auto problem = read_argument(call, command->parameters[index - 1], words[index])) {
      return reply({false, std::move(*problem)});
    }
  }
  spdlog::info("Admin command: {}", command->name);
  command->run(call);
}

}  // namespace isosweep::server
