#include "server/rooms/host_orders.hpp"

#include <spdlog/spdlog.h>

#include "server/admission/secrets.hpp"
#include "server/runtime/config.hpp"

namespace isosweep::server {
namespace {

std::string describe_options(const proto::RoomOptions& options) {
  std::string text = "set options";
  const auto add = [&](const auto& option, const auto& given) {
    if (given) text += fmt::format(" {}={}", option.name, *given);
  };
  proto::for_each_room_option(add, options);
  return text;
}

Role least_role_for(const proto::RoomOptions& options) {
  bool for_owner = false;
  proto::for_each_room_option(
      [&](const auto& option, const auto& given) { for_owner = for_owner || (given && option.for_owner); }, options);
  return for_owner ? Role::owner : Role::stand_in;
}

}  // namespace

bool HostOrders::handle(const core::Call& call, const proto::RequestBody& body) {
  return core::dispatch(body, [&](const auto& order) -> decltype(on(call, order)) { on(call, order); });
}

std::optional<Authority> HostOrders::authorize(const core::Call& call, Role least) const {
  const proto::PlayerInfo& caller = call.sender->info;
  const Role role = role_of(caller.id);
  if (role < least) {
    call.request.refuse(least == Role::owner
                            ? core::refusals::not_allowed(proto::Reason::owner_only,
                                                          "Only the room's owner or an operator can do that.")
                            : core::refusals::host_only());
    return std::nullopt;
  }
  if (!call.is_within(call.sender->host_requests, "requests")) return std::nullopt;
  constexpr std::array titles{"Guest", "Stand-in", "Owner", "Operator"};
  return Authority{role, caller.id,
                   fmt::format("{} {} ({}) at {}", titles.at(static_cast<std::size_t>(role)), caller.id, caller.name,
                               call.sender->channel->address())};
}

bool HostOrders::outranks(const core::Call& call, const Authority& by, PlayerId target) const {
  if (target == by.player)
    return call.passes(core::refusals::not_allowed(proto::Reason::yourself, "You cannot do that to yourself."));
  const Role role = role_of(target);
  if (role < by.role) return true;
  return call.passes(
      role == Role::owner
          ? core::refusals::not_allowed(proto::Reason::target_is_owner, "You cannot do that to the room's owner.")
          : core::refusals::not_allowed(proto::Reason::target_is_operator, "You cannot do that to an operator."));
}

void HostOrders::end_stand_ins_orders(std::optional<PlayerId> stand_in) {
  const auto ends = [stand_in](PlayerId maker) { return !stand_in || maker == *stand_in; };
  const bool restrictions = room_.moderation.end_stand_ins_orders(stand_in);
  if (!options_.end(ends) && !restrictions) return;
  room_.record.options = options_.in_force();
  spdlog::info("The orders of {} ended in room {}", stand_in ? fmt::format("stand-in {}", *stand_in) : "the stand-ins",
               room_.record.name);
}

void HostOrders::on(const core::Call& call, const proto::Kick& kick) {
  const auto by = authorize(call, Role::stand_in);
  if (by && outranks(call, *by, kick.player)) call.request.answer(room_.moderation.kick(*by, kick.player));
}

void HostOrders::restrict(const core::Call& call, Moderation::Kind kind, PlayerId player) {
  const auto by = authorize(call, Role::stand_in);
  if (!by || !outranks(call, *by, player)) return;
  room_.moderation.restrict(*by, kind, player, [this, request = call.request](const auto& outcome) {
    if (const auto* refusal = std::get_if<proto::Error>(&outcome)) return request.refuse(*refusal);
    // So that it follows the news of the order itself.
    room_.broadcaster.flush();
    if (const auto host = request.sender()) room_.broadcaster.tell(*host, std::get<proto::Coverage>(outcome));
    request.accept();
  });
}

void HostOrders::lift(const core::Call& call, Moderation::Kind kind, PlayerId player) {
  const auto by = authorize(call, Role::stand_in);
  if (!by || (kind == Moderation::Kind::mute && !outranks(call, *by, player))) return;
  room_.moderation.lift(*by, kind, player, [request = call.request](const auto& refusal) { request.answer(refusal); });
}

void HostOrders::on(const core::Call& call, const proto::Mute& mute) {
  if (mute.on) return restrict(call, Moderation::Kind::mute, mute.player);
  lift(call, Moderation::Kind::mute, mute.player);
}

void HostOrders::on(const core::Call& call, const proto::ListBans& /*list*/) {
  const auto by = authorize(call, Role::stand_in);
  if (!by) return;
  room_.moderation.list_visitors([this, role = by->role, request = call.request](auto visitors) {
    const auto asker = request.sender();
    if (!asker || !visitors) return request.refuse(core::refusals::storage_failed());
    asker->feed.bans = room_.moderation.list_bans(role);
    asker->feed.visitors = std::move(visitors);
    asker->request_update();
    request.accept();
  });
}

void HostOrders::on(const core::Call& call, const proto::Configure& configure) {
  const auto by = authorize(call, least_role_for(configure.options));
  if (!by) return;
  if (room_.options_are_fixed)
    return call.request.refuse(
        core::refusals::not_allowed(proto::Reason::fixed_options, "The server's host has fixed this room's options."));
  const proto::RoomOptions options = configure.options;
  const auto finish = [this, by = *by, options, request = call.request](bool committed) {
    if (!committed) return request.refuse(core::refusals::storage_failed());
    options_.set(options, by.role == Role::stand_in ? by.player : nobody);
    room_.record.options = options_.in_force();
    by.log(describe_options(options), room_.record.name);
    room_.room_changed();
    request.accept();
  };
  if (by->role == Role::stand_in) return finish(true);
  // From the stored room, which an earlier request may have changed without this thread having heard yet.
  const auto job = [name = room_.record.name, options](store::Database& database) {
    const auto room = store::load_room(database, name);
    if (!room) throw core::StoreError("the room is gone");
    store::save_room_options(database, room->key, proto::changed(room->options, options));
  };
  room_.tasks.save(job, finish);
}

void HostOrders::on(const core::Call& call, const proto::HandOver& hand_over) {
  const PlayerId heir = hand_over.player;
  const auto by = authorize(call, Role::stand_in);
  if (!by) return;
  if (heir == by->player && by->role != Role::server_operator) {
    return call.request.refuse(core::refusals::not_allowed(proto::Reason::yourself, "You cannot do that to yourself."));
  }
  const auto member = room_.members.find(heir);
  if (!member) return call.request.refuse(core::refusals::no_such_player(heir));
  if (by->role == Role::stand_in || room_.record.name == main_room) {
    if (!member->may_stand_in()) {
      return call.request.refuse(core::refusals::not_allowed(
          proto::Reason::cannot_stand_in, "A spectator or a muted player cannot stand in as the host."));
    }
    room_.members.set_stand_in(heir);
    room_.broadcaster.announce(proto::Moderated{proto::ModerationAction::made_host, heir, member->info.name});
    by->log(fmt::format("made player {} the stand-in", heir), room_.record.name);
    room_.room_changed();
    return call.request.accept();
  }
  give_room(*by, heir, [request = call.request](const auto& refusal) { request.answer(refusal); });
}

void HostOrders::give_room(const Authority& by, PlayerId heir, const Moderation::Done& done) {
  const auto job = [room = room_.record.key, heir](store::Database& database) {
    store::save_room_owner(database, room, heir);
    store::admit_player(database, room, heir);
    return store::load_player(database, room, heir).value().name;
  };
  room_.tasks.save(job, [this, by, heir, done](const std::optional<std::string>& name) {
    if (!name) return done(core::refusals::storage_failed());
    room_.members.set_owner(heir, room_.tasks.loop().wall_time());
    room_.broadcaster.announce(proto::Moderated{proto::ModerationAction::made_host, heir, *name});
    by.log(fmt::format("made player {} the owner", heir), room_.record.name);
    end_stand_ins_orders(std::nullopt);
    room_.room_changed();
    done(std::nullopt);
  });
}

void HostOrders::on(const core::Call& call, const proto::SetPassword& set_password) {
  const auto by = authorize(call, Role::owner);
  if (!by) return;
  if (room_.record.name == main_room)
    return call.request.refuse(
        core::refusals::not_allowed(proto::Reason::main_has_no_password, "The room main cannot have a password."));
  // Hashing takes a while, and two changes must not overtake each other.
  if (changing_password_)
    return call.request.refuse(
        core::refusals::busy(proto::Reason::password_pending, "The password is being changed already."));
  changing_password_ = true;
  const auto fail = [this, request = call.request](const proto::Error& error) {
    changing_password_ = false;
    request.refuse(error);
  };
  const auto save = [this, by = *by, request = call.request, fail,
                     sign_out = set_password.sign_out](const std::string& hash) {
    room_.tasks.save(
        [room = room_.record.key, hash, sign_out, sender = by.player](store::Database& database) {
          store::save_room_password(database, room, hash);
          store::sign_out_kicked(database, room);
          if (sign_out) store::sign_out_others(database, room, sender);
        },
        [this, by, request, fail, hash, sign_out](bool committed) {
          if (!committed) return fail(core::refusals::storage_failed());
          changing_password_ = false;
          room_.record.password_hash = hash;
          by.log(hash.empty() ? "removed the password" : "set the password", room_.record.name);
          if (sign_out) room_.review_members();
          room_.room_changed();
          request.accept();
        });
  };
  if (set_password.password.empty()) return save("");
  room_.tasks.work(
      room_.hashing, {call.sender->channel->address()},
      [password = set_password.password] { return hash_password(password); }, save, fail);
}

void HostOrders::change_invitations(const core::Call& call, const InvitationChange& change) {
  using Outcome = std::variant<proto::Update, proto::Error>;
  const auto job = [room = room_.record.key, change,
                    now = room_.tasks.loop().wall_time()](store::Database& database) -> Outcome {
    proto::Update answer;
    if (auto refusal = change(database, answer)) return std::move(*refusal);
    auto& listed = answer.invitations.emplace();
    for (const store::InvitationListing& each : store::list_invitations(database, room, now))
      listed.push_back(each.invitation);
    return answer;
  };
  room_.tasks.save(job, [request = call.request](std::optional<Outcome> outcome) {
    if (!outcome) return request.refuse(core::refusals::storage_failed());
    if (const auto* refusal = std::get_if<proto::Error>(&*outcome)) return request.refuse(*refusal);
    request.accept_with(std::get<proto::Update>(std::move(*outcome)));
  });
}

void HostOrders::on(const core::Call& call, const proto::Invite& invite) {
  const auto by = authorize(call, Role::owner);
  if (!by) return;
  by->log("asked for an invitation", room_.record.name);
  const store::InvitationRecord invitation{.room = room_.record.key, .by_operator = by->role == Role::server_operator};
  change_invitations(call, [invitation, lifetime = std::chrono::hours(invite.hours),
                            now = room_.tasks.loop().wall_time()](store::Database& database, proto::Update& answer) {
    answer.invitation = issue_invitation(database, invitation, lifetime, now).value_or("");
    return answer.invitation.empty() ? std::optional(core::refusals::too_many_invitations()) : std::nullopt;
  });
}

void HostOrders::on(const core::Call& call, const proto::ListInvitations& /*list*/) {
  if (authorize(call, Role::owner))
    change_invitations(call, [](store::Database& /*database*/, proto::Update& /*answer*/) { return std::nullopt; });
}

void HostOrders::on(const core::Call& call, const proto::Revoke& revoke) {
  const auto by = authorize(call, Role::owner);
  if (!by) return;
  by->log(fmt::format("revoked invitation {}", revoke.invitation), room_.record.name);
  change_invitations(call, [room = room_.record.key, revoke](store::Database& database, proto::Update& /*answer*/) {
    return store::delete_invitation(database, room, revoke.invitation)
               ? std::nullopt
               : std::optional(core::refusals::invitation_ended());
  });
}

void HostOrders::on(const core::Call& call, const proto::DeleteRoom& /*delete_room*/) {
  const auto by = authorize(call, Role::owner);
  if (!by) return;
  by->log("deleted everything", room_.record.name);
  call.request.accept();
  room_.erase_room();
}

}  // namespace isosweep::server
