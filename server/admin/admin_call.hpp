#pragma once

#include "server/admin/admin_console.hpp"

namespace isosweep::server {

// One admin command, with its arguments read.
struct AdminCall {
  const AdminConsole* console;
  std::function<void(AdminReply)> reply;
  std::string room{};
  PlayerId player = nobody;
  std::optional<GameId> game{};
  store::GameKey best_time = 0;
  Subnet subnet{};
  std::string text{};

  void finish(const std::optional<proto::Error>& refusal, const std::string& success) const;
  // On the room's thread, once it is awake.
  void in_room(const std::function<void(Room&)>& act) const;
  // Replies with what the job returns, or with the store::StoreError that it throws.
  void on_worker(const std::function<std::string()>& job) const;
};

// room_commands.cpp
void admin_rooms(const AdminCall& call);
void admin_players(const AdminCall& call);
void admin_kick(const AdminCall& call);
void admin_ban(const AdminCall& call);
void admin_bans(const AdminCall& call);
void admin_unban(const AdminCall& call);
void admin_games(const AdminCall& call);
void admin_resume(const AdminCall& call);
void admin_close(const AdminCall& call);

// server_commands.cpp
void admin_announce(const AdminCall& call);
void admin_block(const AdminCall& call);
void admin_blocks(const AdminCall& call);
void admin_unblock(const AdminCall& call);
void admin_times(const AdminCall& call);
void admin_remove_time(const AdminCall& call);

}  // namespace isosweep::server
