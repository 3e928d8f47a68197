#include <spdlog/fmt/fmt.h>

#include "server/rooms/room.hpp"

namespace isosweep::server {

proto::Error Room::no_such_player(PlayerId player) {
  return {proto::ErrorCode::no_such_player, fmt::format("There is no player {} in this room.", player)};
}

std::optional<proto::Error> Room::kick(const Authority& by, PlayerId player) {
  const auto member = member_list_.find(player);
  if (!member) return no_such_player(player);
  log_order(by, fmt::format("kicked player {}", player));
  remove(*member, refusals::kicked());
  return std::nullopt;
}

void Room::on(const Call& call, const proto::Kick& kick) {
  const auto by = authorize(call, Role::stand_in);
  if (by && outranks(call, *by, kick.player)) call.request.answer(this->kick(*by, kick.player));
}

// Bans.

void Room::ban(const Authority& by, PlayerId player, const Done& done) {
  const std::vector<PlayerId> spared = member_list_.others_than(player);
  const auto job = [room = record_.key, player, spared, role = by.role,
                    owns = player == member_list_.owner()](store::Database& database) {
    if (role != Role::stand_in) store::ban_player(database, room, player, spared, role == Role::server_operator);
    if (owns) store::save_room_owner(database, room, nobody);
    return store::load_player(database, room, player);
  };
  tasks_.save(job, [this, by, player, spared, done](std::optional<std::optional<store::PlayerRecord>> found) {
    if (!found) return done(refusals::storage_failed());
    if (!*found) return done(no_such_player(player));
    const Restriction made{std::move(**found), spared, by};
    if (by.role == Role::stand_in) {
      // Meanwhile they may have left, or the owner come back.
      if (!member_list_.find(by.player) || member_list_.find(member_list_.owner())) {
        return done(refusals::not_allowed("You are no longer the room's host."));
      }
      stand_in_bans_.add(made);
    }
    log_order(by, fmt::format("banned player {} at {}", player, made.target.address));
    enforce(made);
    done(std::nullopt);
  });
}

// It may also cover someone who came in while it was being saved.
void Room::enforce(const Restriction& ban) {
  for (const auto& member : MemberList::Members(member_list_.members())) {
    const bool exempt = member->info.is_operator && member->info.id != ban.target.id;
    if (!exempt && ban.covers(member->arrival, member_list_.owner())) remove(*member, refusals::banned());
  }
  if (ban.target.id == member_list_.owner()) member_list_.set_owner(nobody, tasks_.loop().wall_time());
  note_change();
}

void Room::on(const Call& call, const proto::Ban& ban) {
  const auto by = authorize(call, Role::stand_in);
  if (!by || !outranks(call, *by, ban.player)) return;
  this->ban(*by, ban.player, [request = call.request](const auto& refusal) { request.answer(refusal); });
}

void Room::unban(const Authority& by, PlayerId player, const Done& done) {
  const auto job = [room = record_.key, player, role = by.role](store::Database& database) {
    return role != Role::stand_in && store::unban_player(database, room, player, role == Role::server_operator);
  };
  tasks_.save(job, [this, by, player, done](std::optional<bool> lasting) {
    if (!lasting) return done(refusals::storage_failed());
    if (!stand_in_bans_.lift(by.role, [player](const Restriction& each) { return each.target.id == player; }) &&
        !*lasting) {
      const char* const reach = by.role == Role::server_operator ? "" : ", or not by a ban that you can lift";
      return done(proto::Error{proto::ErrorCode::no_such_player,
                               fmt::format("Player {} is not banned from this room{}.", player, reach)});
    }
    log_order(by, fmt::format("unbanned player {}", player));
    done(std::nullopt);
  });
}

void Room::on(const Call& call, const proto::Unban& unban) {
  if (const auto by = authorize(call, Role::stand_in)) {
    this->unban(*by, unban.player, [request = call.request](const auto& refusal) { request.answer(refusal); });
  }
}

void Room::list_bans(Role role, const std::function<void(std::optional<std::vector<ListedBan>>)>& done) {
  const auto job = [room = record_.key, role](store::Database& database) {
    std::vector<ListedBan> bans;
    if (role == Role::stand_in) return bans;
    for (auto& player : store::list_bans(database, room, role == Role::server_operator))
      bans.push_back({std::move(player)});
    return bans;
  };
  tasks_.save(job, [this, done](std::optional<std::vector<ListedBan>> bans) {
    if (!bans) return done(std::nullopt);
    for (const Restriction& each : stand_in_bans_.all()) bans->push_back({each.target, false});
    done(std::move(bans));
  });
}

void Room::on(const Call& call, const proto::ListBans& /*list*/) {
  const auto by = authorize(call, Role::stand_in);
  if (!by) return;
  list_bans(by->role, [request = call.request](const std::optional<std::vector<ListedBan>>& bans) {
    const auto asker = request.sender();
    if (!asker || !bans) return request.refuse(refusals::storage_failed());
    auto& shown = asker->feed.bans.emplace();
    for (const auto& [player, lasting] : *bans) shown.push_back({player.id, player.name, lasting});
    asker->request_update();
    request.accept();
  });
}

// Mutes.

bool Room::is_muted(const Member& member) const {
  return !member.info.is_operator && mutes_.cover(member.arrival, member_list_.owner());
}

void Room::show_mutes() {
  for (const auto& member : member_list_.members()) {
    if (is_muted(*member) == member->info.muted) continue;
    member->info.muted = !member->info.muted;
    broadcaster_.announce(proto::Joined{member->info});
  }
}

void Room::on(const Call& call, const proto::Mute& mute) {
  const auto by = authorize(call, Role::stand_in);
  if (!by || !outranks(call, *by, mute.player)) return;
  const auto target = member_list_.find(mute.player);
  if (!target) return call.request.refuse(no_such_player(mute.player));
  if (mute.on) {
    mutes_.add(
        {{mute.player, target->info.name, target->channel->address()}, member_list_.others_than(mute.player), *by});
  } else {
    mutes_.lift(by->role, [&](const Restriction& each) { return each.covers(target->arrival, member_list_.owner()); });
  }
  show_mutes();
  if (target->info.muted && !mute.on)
    return call.request.refuse(refusals::not_allowed("That mute is not yours to lift."));
  log_order(*by, fmt::format("{} player {}", mute.on ? "muted" : "unmuted", mute.player));
  call.request.accept();
}

}  // namespace isosweep::server
