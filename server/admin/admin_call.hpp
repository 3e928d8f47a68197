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
  std::int64_t id = 0;  // of a best time, an invitation or a daily entry
  store::PersonId person = store::no_person;
  std::optional<int> days{};
  std::optional<int> date{};
  Subnet subnet{};
  std::string text{};

  void finish(const std::optional<proto::Error>& refusal, const std::string& success) const;
  // On the room's thread, once it is awake.
  void in_room(const std::function<void(Room&)>& act) const;
  // Replies with what the job returns, or with the store::StoreError that it throws.
  void on_worker(const std::function<std::string()>& job) const;
  // The same for a job that changes the store. It returns a failure's reply too, and then must have changed nothing.
  void in_store(const std::function<AdminReply(store::Database&)>& job) const;
  // A copy whose successful reply waits until the other servers of a cluster have had this letter.
  [[nodiscard]] AdminCall telling_others(const Cluster::Letter& letter) const;
  [[nodiscard]] game::TimePoint now() const { return console->backend.shards.first().loop().wall_time(); }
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

// people_commands.cpp
void admin_people(const AdminCall& call);
void admin_forget(const AdminCall& call);
void admin_link(const AdminCall& call);
void admin_owner(const AdminCall& call);
void admin_op(const AdminCall& call);
void admin_deop(const AdminCall& call);
void admin_block_person(const AdminCall& call);
void admin_unblock_person(const AdminCall& call);
void admin_invite(const AdminCall& call);
void admin_invitations(const AdminCall& call);
void admin_revoke(const AdminCall& call);

// server_commands.cpp
void admin_announce(const AdminCall& call);
void admin_block(const AdminCall& call);
void admin_blocks(const AdminCall& call);
void admin_unblock(const AdminCall& call);
void admin_times(const AdminCall& call);
void admin_remove_time(const AdminCall& call);
void admin_daily(const AdminCall& call);
void admin_remove_daily(const AdminCall& call);

// For the tables.
inline const char* yes_or_no(bool value) { return value ? "yes" : "no"; }
std::string utc_text(game::TimePoint time);

}  // namespace isosweep::server
