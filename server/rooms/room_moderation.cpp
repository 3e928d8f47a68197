#include <spdlog/spdlog.h>

#include "server/rooms/room.hpp"
#include "server/store/player_records.hpp"

namespace isosweep::server {
namespace {

proto::Error no_such_player(PlayerId player) {
  return {proto::ErrorCode::no_such_player, fmt::format("There is no player {} in this room.", player)};
}

}  // namespace

bool Room::may_moderate(const Call& call, PlayerId target) {
  const PlayerId caller = call.member.info.id;
  if (caller != host()) return passes(call, refusals::not_allowed("Only the room's host can do that."));
  if (target == caller) return passes(call, refusals::not_allowed("You cannot do that to yourself."));
  return within(call, call.member.host_requests, "requests");
}

void Room::on(const Call& call, const proto::Configure& configure) {
  if (!may_moderate(call, nobody)) return;
  const proto::RoomOptions options = configure.options;
  // From the stored room, which an earlier request may have changed without this thread having heard yet.
  const auto job = [name = record_.name, options](store::Database& database) {
    auto room = store::load_room(database, name);
    if (!room) throw store::StoreError("the room is gone");
    room->listed = options.listed.value_or(room->listed);
    room->hints = options.hints.value_or(room->hints);
    room->freeze_seconds = options.freeze_seconds.value_or(room->freeze_seconds);
    store::save_room_options(database, room->key, room->listed, room->hints, room->freeze_seconds);
    return *room;
  };
  tasks_.save(job, [this, request = call.request](std::optional<store::RoomRecord> saved) {
    if (!saved) return request.refuse(refusals::storage_failed());
    record_ = std::move(*saved);
    note_change();
    request.accept();
  });
}

std::optional<proto::Error> Room::kick(PlayerId player) {
  const auto member = member_list_.find(player);
  if (!member) return no_such_player(player);
  remove(*member, refusals::kicked());
  return std::nullopt;
}

void Room::on(const Call& call, const proto::Kick& kick) {
  if (may_moderate(call, kick.player)) call.request.answer(this->kick(kick.player));
}

void Room::ban(PlayerId player, const Done& done) {
  const auto job = [room = record_.key, player, owns = player == member_list_.owner()](store::Database& database) {
    if (owns) store::save_room_owner(database, room, nobody);
    return store::ban_player(database, room, player);
  };
  tasks_.save(job, [this, player, done](std::optional<bool> found) {
    if (!found) return done(refusals::storage_failed());
    if (!*found) return done(no_such_player(player));
    spdlog::info("Player {} was banned from room {}", player, record_.name);
    if (const auto member = member_list_.find(player)) remove(*member, refusals::banned());
    if (player == member_list_.owner()) member_list_.set_owner(nobody, tasks_.loop().wall_time());
    note_change();
    done(std::nullopt);
  });
}

// A stand-in for an absent owner runs the room, but cannot take it from them.
void Room::on(const Call& call, const proto::Ban& ban) {
  if (!may_moderate(call, ban.player)) return;
  if (ban.player != nobody && ban.player == member_list_.owner()) {
    return call.request.refuse(refusals::not_allowed("The room's owner cannot be banned."));
  }
  this->ban(ban.player, [request = call.request](const auto& refusal) { request.answer(refusal); });
}

void Room::on(const Call& call, const proto::HandOver& hand_over) {
  const PlayerId heir = hand_over.player;
  if (!may_moderate(call, heir)) return;
  if (member_list_.owner() != nobody && member_list_.owner() != call.member.info.id) {
    return call.request.refuse(refusals::not_allowed("Only the room's owner can hand it over."));
  }
  if (!member_list_.find(heir)) return call.request.refuse(no_such_player(heir));
  const bool lasting = record_.name != main_room;
  const auto job = [room = record_.key, heir, lasting](store::Database& database) {
    if (lasting) store::save_room_owner(database, room, heir);
  };
  tasks_.save(job, [this, heir, request = call.request](bool committed) {
    if (!committed) return request.refuse(refusals::storage_failed());
    member_list_.set_owner(heir, tasks_.loop().wall_time());
    note_change();
    request.accept();
  });
}

}  // namespace isosweep::server
