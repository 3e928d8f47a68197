#include <spdlog/spdlog.h>

#include "server/rooms/room.hpp"

namespace isosweep::server {
namespace {

std::string describe_options(const proto::RoomOptions& options) {
  std::string text = "set options";
  if (options.listed) text += fmt::format(" listed={}", *options.listed);
  if (options.hints) text += fmt::format(" hints={}", *options.hints);
  if (options.freeze_seconds) text += fmt::format(" freeze_seconds={}", *options.freeze_seconds);
  return text;
}

}  // namespace

std::optional<Authority> Room::authorize(const Call& call, Role least) {
  const proto::PlayerInfo& caller = call.member.info;
  const Role role = role_of(caller.id);
  if (role < least) {
    call.request.refuse(refusals::not_allowed(least == Role::owner ? "Only the room's owner or an operator can do that."
                                                                   : "Only the room's host can do that."));
    return std::nullopt;
  }
  if (!within(call, call.member.host_requests, "requests")) return std::nullopt;
  constexpr std::array titles{"Guest", "Stand-in", "Owner", "Operator"};
  return Authority{role, caller.id,
                   fmt::format("{} {} ({}) at {}", titles.at(static_cast<std::size_t>(role)), caller.id, caller.name,
                               call.member.channel->address())};
}

bool Room::outranks(const Call& call, const Authority& by, PlayerId target) const {
  if (target == by.player) return passes(call, refusals::not_allowed("You cannot do that to yourself."));
  const Role role = role_of(target);
  if (role < by.role) return true;
  return passes(call, refusals::not_allowed(role == Role::owner ? "You cannot do that to the room's owner."
                                                                : "You cannot do that to an operator."));
}

void Room::log_order(const Authority& by, std::string_view deed) const {
  spdlog::info("{} {} in room {}", by.label, deed, record_.name);
}

// The caller notes the change.
void Room::end_stand_ins_orders(std::optional<PlayerId> stand_in) {
  const auto ends = [stand_in](PlayerId maker) { return !stand_in || maker == *stand_in; };
  const auto made_by_them = [&](const Restriction& each) { return ends(each.by.player); };
  const bool bans = stand_in_bans_.lift(Role::stand_in, made_by_them);
  const bool mutes = mutes_.lift(Role::stand_in, made_by_them);
  if (mutes) show_mutes();
  if (!options_.end(ends) && !bans && !mutes) return;
  spdlog::info("The orders of {} ended in room {}", stand_in ? fmt::format("stand-in {}", *stand_in) : "the stand-ins",
               record_.name);
}

void Room::on(const Call& call, const proto::Configure& configure) {
  const auto by = authorize(call, Role::stand_in);
  if (!by) return;
  if (is_fixed()) return call.request.refuse(refusals::not_allowed("The server's host has fixed this room's options."));
  const proto::RoomOptions options = configure.options;
  const auto finish = [this, by = *by, options, request = call.request](bool committed) {
    if (!committed) return request.refuse(refusals::storage_failed());
    options_.set(options, by.role == Role::stand_in ? by.player : nobody);
    log_order(by, describe_options(options));
    note_change();
    request.accept();
  };
  if (by->role == Role::stand_in) return finish(true);
  // From the stored room, which an earlier request may have changed without this thread having heard yet.
  const auto job = [name = record_.name, options](store::Database& database) {
    const auto room = store::load_room(database, name);
    if (!room) throw store::StoreError("the room is gone");
    store::save_room_options(database, room->key, options.listed.value_or(room->listed),
                             options.hints.value_or(room->hints),
                             options.freeze_seconds.value_or(room->freeze_seconds));
  };
  tasks_.save(job, finish);
}

void Room::on(const Call& call, const proto::HandOver& hand_over) {
  const PlayerId heir = hand_over.player;
  const auto by = authorize(call, Role::stand_in);
  if (!by) return;
  if (heir == by->player && by->role != Role::server_operator) {
    return call.request.refuse(refusals::not_allowed("You cannot do that to yourself."));
  }
  if (!member_list_.find(heir)) return call.request.refuse(no_such_player(heir));
  if (by->role == Role::stand_in || record_.name == main_room) {
    member_list_.set_stand_in(heir);
    log_order(*by, fmt::format("made player {} the stand-in", heir));
    note_change();
    return call.request.accept();
  }
  tasks_.save([room = record_.key, heir](store::Database& database) { store::save_room_owner(database, room, heir); },
              [this, by = *by, heir, request = call.request](bool committed) {
                if (!committed) return request.refuse(refusals::storage_failed());
                member_list_.set_owner(heir, tasks_.loop().wall_time());
                log_order(by, fmt::format("made player {} the owner", heir));
                end_stand_ins_orders(std::nullopt);
                note_change();
                request.accept();
              });
}

void Room::on(const Call& call, const proto::SetPassword& set_password) {
  const auto by = authorize(call, Role::owner);
  if (!by) return;
  if (record_.name == main_room)
    return call.request.refuse(refusals::not_allowed("The room main cannot have a password."));
  // Hashing takes a while, and two changes must not overtake each other.
  if (changing_password_)
    return call.request.refuse({proto::ErrorCode::busy, "The password is being changed already."});
  changing_password_ = true;
  const auto fail = [this, request = call.request](const proto::Error& error) {
    changing_password_ = false;
    request.refuse(error);
  };
  const auto save = [this, by = *by, request = call.request, fail](const std::string& hash) {
    tasks_.save(
        [room = record_.key, hash](store::Database& database) { store::save_room_password(database, room, hash); },
        [this, by, request, fail, hash](bool committed) {
          if (!committed) return fail(refusals::storage_failed());
          changing_password_ = false;
          record_.password_hash = hash;
          log_order(by, hash.empty() ? "removed the password" : "set the password");
          note_change();
          request.accept();
        });
  };
  if (set_password.password.empty()) return save("");
  parts_.authenticator.hash_new_password(tasks_, {call.member.channel->address()}, set_password.password, save, fail);
}

void Room::on(const Call& call, const proto::DeleteRoom& /*delete_room*/) {
  const auto by = authorize(call, Role::owner);
  if (!by) return;
  log_order(*by, "deleted everything");
  call.request.accept();
  exits_.erase();
}

}  // namespace isosweep::server
