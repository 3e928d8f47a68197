
#include "proto/codec.hpp"
#include "server/admin/admin_call.hpp"
#include "server/admin/room_catalog.hpp"
#include "server/store/disk_space.hpp"
#include "server/store/retention.hpp"

namespace isosweep::server {
namespace {

// Empty for a ban that keeps out nobody who is known.
std::string describe_bystanders(const proto::Coverage& coverage) {
  std::string text;
  if (coverage.scope == proto::Scope::address) text += "\nIt covers everyone at that address who is not present.";
  if (coverage.scope == proto::Scope::proxy)
    text += "\nIt covers every newcomer through that proxy; see --trusted-proxy.";
  for (const std::string& name : coverage.names) text += "\nIt also covers " + name;
  return text;
}

// A piece at a time, so that other rooms play on. What is left if a write fails goes with retention's next sweep.
void give_space_back(store::Store& store) {
  bool more = true;
  const auto piece = [&](store::Database& database) {
    more = store::erase_expired_games(database) || database.shrink();
  };
  while (more && store.write_and_wait(piece, store::Store::Kind::frees_space)) {
  }
}

}  // namespace

void admin_rooms(const AdminCall& call) {
  call.on_worker([console = call.console] {
    auto details = console->backend.store.read(store::list_room_details);
    std::string table = "room\tplayers\tlisted\tlocked\tboard\tmines\tphase\trevealed\towner\tvisited\tbytes";
    for (const auto& [room, listed] : all_rooms(console->backend)) {
      const store::RoomDetails& more = details[room.name];
      table +=
          fmt::format("\n{}\t{}\t{}\t{}\t{}x{}\t{}\t{}\t{}\t{}\t{}\t{}", room.name, room.players, yes_or_no(listed),
                      yes_or_no(room.locked), room.width, room.height, room.mines, proto::name_of(room.phase),
                      room.revealed, more.owner, utc_text(more.visited_at), more.bytes);
    }
    return table;
  });
}

void admin_players(const AdminCall& call) {
  call.in_room([call](const Room& room) {
    std::string table = "id\tname\taddress\thost\tspectator\tbot\tperson";
    const PlayerId host = room.host();
    for (const auto& member : room.member_list().members()) {
      const proto::PlayerInfo& info = member->info;
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}\t{}\t{}", info.id, info.name, member->channel->address(),
                           yes_or_no(info.id == host), yes_or_no(info.spectator), yes_or_no(info.bot),
                           member->arrival.person);
    }
    call.reply({true, table});
  });
}

void admin_kick(const AdminCall& call) {
  call.in_room([call](Room& room) {
    call.finish(room.moderation().kick({}, call.player), fmt::format("Kicked player {}.", call.player));
  });
}

void admin_ban(const AdminCall& call) {
  call.in_room([call](Room& room) {
    room.moderation().restrict({}, Moderation::Kind::ban, call.player, [call](const auto& outcome) {
      if (const auto* refusal = std::get_if<proto::Error>(&outcome)) return call.reply({false, refusal->message});
      call.reply({true, fmt::format("Banned player {}.{}", call.player,
                                    describe_bystanders(std::get<proto::Coverage>(outcome)))});
    });
  });
}

void admin_bans(const AdminCall& call) {
  call.in_room([call](Room& room) {
    std::string table = "id\tname\taddress";
    for (const Restriction& ban : room.moderation().bans().all()) {
      const store::PlayerRecord& player = ban.record.target;
      table += fmt::format("\n{}\t{}\t{}", player.id, player.name, player.address);
    }
    call.reply({true, table});
  });
}

void admin_unban(const AdminCall& call) {
  call.in_room([call](Room& room) {
    room.moderation().lift({}, Moderation::Kind::ban, call.player, [call](const auto& refusal) {
      call.finish(refusal, fmt::format("Unbanned player {}.", call.player));
    });
  });
}

void admin_games(const AdminCall& call) {
  call.on_worker([console = call.console, name = call.room] {
    const auto room =
        console->backend.store.read([&](store::Database& database) { return store::load_room(database, name); });
    if (!room) throw core::StoreError(no_such_room(name).message);
    std::string table = "id\tboard\tmines\tphase\trevealed\telapsed_ms";
    for (const proto::GameSetAside& game : room->set_aside) {
      table += fmt::format("\n{}\t{}x{}\t{}\t{}\t{}\t{}", game.game, game.size.width, game.size.height, game.mines,
                           proto::name_of(game.phase), game.revealed, game.elapsed_ms);
    }
    return table;
  });
}

void admin_resume(const AdminCall& call) {
  call.in_room([call](Room& room) {
    const auto game = call.game ? call.game : room.game_to_resume();
    if (!game) return call.reply({false, fmt::format("Room {} has no game that was lost or set aside.", call.room)});
    room.resume(*game,
                [call, id = *game](const auto& refusal) { call.finish(refusal, fmt::format("Resumed game {}.", id)); });
  });
}

void admin_close(const AdminCall& call) {
  Shard& shard = call.console->backend.shards.of(call.room);
  shard.loop().post([&shard, call] {
    shard.close(call.room, [call](const std::optional<proto::Error>& refusal) {
      if (refusal) return call.reply({false, refusal->message});
      call.on_worker([call] {
        give_space_back(call.console->backend.store);
        return "Closed room " + call.room + ".";
      });
    });
  });
}

}  // namespace isosweep::server
