#include "server/rooms/moderation.hpp"

#include <spdlog/fmt/fmt.h>

#include <utility>

#include "server/store/entry_records.hpp"
#include "server/store/game_records.hpp"

namespace isosweep::server {
namespace {

// Of those at a restricted player's peer, the latest so many are looked at for the host's list of names.
constexpr int most_neighbours_read = 500;

struct RestrictionSaved {
  store::RestrictionRecord record;
  std::vector<store::PlayerRecord> neighbours;
};

}  // namespace

Moderation::Moderation(StoreTasks& tasks, store::RoomRecord& room, MemberList& members, core::Broadcaster& broadcaster,
                       Chat& chat, Hooks hooks)
    : tasks_(tasks), room_(room), members_(members), broadcaster_(broadcaster), chat_(chat), hooks_(std::move(hooks)) {
  std::vector<Restriction> bans;
  std::vector<Restriction> mutes;
  for (store::RestrictionRecord& stored : std::exchange(room.restrictions, {})) {
    (stored.kind == Kind::ban ? bans : mutes).push_back({std::move(stored)});
  }
  bans_ = Restrictions(std::move(bans));
  mutes_ = Restrictions(std::move(mutes));
}

std::optional<proto::Error> Moderation::entry_refusal(const Arrival& arrival) const {
  if (bans_.covering(arrival, members_.owner()).empty()) return std::nullopt;
  if (bans_.targets(arrival)) return core::refusals::banned();
  return proto::Error{
      .code = proto::ErrorCode::banned,
      .message =
          "Someone at your address was banned from this room, and the ban covers you too. Ask its host to let you in.",
      .reason = proto::Reason::address_banned};
}

bool Moderation::is_muted(const Member& member) const {
  return !member.info.is_operator && !mutes_.covering(member.arrival, members_.owner()).empty();
}

proto::Error Moderation::mute_refusal(const Member& member) const {
  if (mutes_.targets(member.arrival))
    return core::refusals::not_allowed(proto::Reason::muted, "The host has muted you.");
  return core::refusals::not_allowed(proto::Reason::address_muted,
                                     "You are muted because someone at your address was. The host can unmute you.");
}

std::optional<proto::Error> Moderation::kick(const Authority& by, PlayerId player) {
  const auto member = members_.find(player);
  if (!member) return core::refusals::no_such_player(player);
  by.log(fmt::format("kicked player {}", player), room_.name);
  broadcaster_.announce(proto::Moderated{proto::ModerationAction::kicked, player, member->info.name});
  tasks_.save([room = room_.key, player](store::Database& database) { store::note_kick(database, room, player); });
  hooks_.remove(*member, core::refusals::kicked());
  return std::nullopt;
}

void Moderation::restrict(const Authority& by, Kind kind, PlayerId player, const Restricted& done) {
  if (of(kind).all().size() >= max_restrictions_per_room && !of(kind).targets(player)) {
    return done(core::refusals::not_allowed(
        proto::Reason::too_many_restrictions,
        fmt::format("A room holds {0} bans and {0} mutes. Lift some first.", max_restrictions_per_room)));
  }
  const store::RestrictionRecord wanted{
      kind, {player}, members_.others_than(player), tasks_.loop().wall_time(), by.role == Role::server_operator};
  const auto job = [room = room_.key, wanted, lasts = by.role != Role::stand_in,
                    dethrones = kind == Kind::ban && player == members_.owner()](
                       store::Database& database) -> std::optional<RestrictionSaved> {
    const auto target = store::load_player(database, room, wanted.target.id);
    if (!target) return std::nullopt;
    RestrictionSaved saved{wanted,
                           store::latest_players(database, room, peer_of(target->address), most_neighbours_read)};
    saved.record.target = *target;
    if (lasts) store::save_restriction(database, room, saved.record);
    if (dethrones) store::save_room_owner(database, room, nobody);
    return saved;
  };
  tasks_.save(job, [this, by, player, done](std::optional<std::optional<RestrictionSaved>> saved) {
    if (!saved) return done(core::refusals::storage_failed());
    if (!*saved) return done(core::refusals::no_such_player(player));
    if (by.role == Role::stand_in && (!members_.find(by.player) || members_.find(members_.owner()))) {
      return done(core::refusals::not_allowed(proto::Reason::no_longer_host, "You are no longer the room's host."));
    }
    enforce(by, (*saved)->record);
    done(coverage_of((*saved)->record, (*saved)->neighbours));
  });
}

// It may also cover someone who came in while it was being saved.
void Moderation::enforce(const Authority& by, const store::RestrictionRecord& made) {
  const store::PlayerRecord& target = made.target;
  const bool is_ban = made.kind == Kind::ban;
  of(made.kind).add({made, by.role == Role::stand_in ? by.player : nobody});
  by.log(fmt::format("{} player {} at {}", is_ban ? "banned" : "muted", target.id, target.address), room_.name);
  broadcaster_.announce(proto::Moderated{is_ban ? proto::ModerationAction::banned : proto::ModerationAction::muted,
                                         target.id, target.name});
  if (!is_ban) return show_mutes();

  chat_.erase_lines_of(target.id);
  hooks_.erase_texts(target.id);
  tasks_.save([room = room_.key, player = target.id](store::Database& database) {
    store::erase_texts(database, room, player);
  });
  for (const auto& member : MemberList::Members(members_.members())) {
    if (member->info.is_operator && member->info.id != target.id) continue;
    if (const auto refusal = entry_refusal(member->arrival)) hooks_.remove(*member, *refusal);
  }
  if (target.id == members_.owner()) members_.set_owner(nobody, tasks_.loop().wall_time());
  hooks_.roles_changed();
}

proto::Coverage Moderation::coverage_of(const store::RestrictionRecord& made,
                                        const std::vector<store::PlayerRecord>& neighbours) const {
  const Restrictions& all = made.kind == Kind::ban ? bans_ : mutes_;
  proto::Coverage coverage{made.target.id, all.scope_of(made.target.id)};
  const auto is_this_one = [&](const Restriction* each) { return each->record.target.id == made.target.id; };
  for (const store::PlayerRecord& other : neighbours) {
    if (coverage.names.size() == max_visitors_listed) break;
    if (all.targets(other.id)) continue;
    const auto covering = all.covering(arrival_of(other), members_.owner());
    if (std::any_of(covering.begin(), covering.end(), is_this_one)) coverage.names.push_back(other.name);
  }
  return coverage;
}

void Moderation::lift(const Authority& by, Kind kind, PlayerId player, const Done& done) {
  const auto finish = [this, by, kind, done](const store::PlayerRecord& freed, const std::set<PlayerId>& aliases) {
    for (const PlayerId alias : aliases) of(kind).lift(by.role, alias);
    by.log(fmt::format("{} player {}", kind == Kind::ban ? "unbanned" : "unmuted", freed.id), room_.name);
    if (kind == Kind::mute) {
      broadcaster_.announce(proto::Moderated{proto::ModerationAction::unmuted, freed.id, freed.name});
      show_mutes();
    }
    done(std::nullopt);
  };
  const auto check = [this, by, kind, player, done, finish](std::optional<std::optional<store::PlayerRecord>> found) {
    if (!found) return done(core::refusals::storage_failed());
    if (!*found && kind == Kind::mute) return done(core::refusals::no_such_player(player));
    const auto member = members_.find(player);
    std::vector<const Restriction*> covering;
    if (*found) covering = of(kind).covering(member ? member->arrival : arrival_of(**found), members_.owner());
    const auto mine = std::count_if(covering.begin(), covering.end(),
                                    [&](const Restriction* each) { return each->role() <= by.role; });
    if (kind == Kind::ban && mine == 0) {
      const char* const reach = by.role == Role::server_operator ? "" : ", or not by a ban that you can lift";
      return done(
          proto::Error{.code = proto::ErrorCode::no_such_player,
                       .message = fmt::format("Player {} is not banned from this room{}.", player, reach),
                       .reason = covering.empty() ? std::nullopt : std::optional(proto::Reason::not_yours_to_lift)});
    }
    if (kind == Kind::mute && mine < std::ssize(covering)) {
      return done(core::refusals::not_allowed(proto::Reason::not_yours_to_lift, "That mute is not yours to lift."));
    }
    if (covering.empty()) return done(std::nullopt);
    std::set<PlayerId> aliases{player};
    if (member) aliases.insert(member->arrival.aliases.begin(), member->arrival.aliases.end());
    if (by.role == Role::stand_in) return finish(**found, aliases);
    tasks_.save(
        [room = room_.key, kind, aliases, as_operator = by.role == Role::server_operator](store::Database& database) {
          for (const PlayerId alias : aliases) store::lift_restrictions(database, room, kind, alias, as_operator);
        },
        [finish, done, aliases, freed = **found](bool committed) {
          committed ? finish(freed, aliases) : done(core::refusals::storage_failed());
        });
  };
  tasks_.save(
      [room = room_.key, player](store::Database& database) { return store::load_player(database, room, player); },
      check);
}

bool Moderation::end_stand_ins_orders(std::optional<PlayerId> stand_in) {
  const bool bans = bans_.end_stand_ins(stand_in);
  const bool mutes = mutes_.end_stand_ins(stand_in);
  if (mutes) show_mutes();
  return bans || mutes;
}

void Moderation::forget(PlayerId player) {
  bans_.anonymise(player);
  mutes_.anonymise(player);
  chat_.erase_lines_of(player);
  broadcaster_.announce(
      proto::Moderated{proto::ModerationAction::forgotten, player, std::string(core::anonymous_name)});
}

void Moderation::show_mutes() {
  for (const auto& member : members_.members()) {
    if (is_muted(*member) == member->info.muted) continue;
    member->info.muted = !member->info.muted;
    broadcaster_.announce(proto::Joined{member->info});
  }
  hooks_.roles_changed();
}

std::vector<proto::BannedPlayer> Moderation::list_bans(Role role) const {
  std::vector<proto::BannedPlayer> listed;
  for (const Restriction& ban : bans_.all()) {
    const store::PlayerRecord& target = ban.record.target;
    if (ban.role() <= role)
      listed.push_back({target.id, target.name, ban.stand_in == nobody, bans_.scope_of(target.id)});
  }
  return listed;
}

void Moderation::list_visitors(const std::function<void(std::optional<std::vector<proto::Visitor>>)>& done) {
  const auto most = static_cast<int>(max_visitors_listed + members_.members().size() + bans_.all().size());
  tasks_.save(
      [room = room_.key, most](store::Database& database) { return store::latest_players(database, room, "", most); },
      [this, done](const std::optional<std::vector<store::PlayerRecord>>& players) {
        if (!players) return done(std::nullopt);
        std::vector<proto::Visitor> visitors;
        for (const store::PlayerRecord& player : *players) {
          if (visitors.size() == max_visitors_listed) break;
          if (members_.find(player.id) || bans_.targets(player.id)) continue;
          const auto away = std::chrono::floor<std::chrono::minutes>(tasks_.loop().wall_time() - player.seen_at);
          visitors.push_back({player.id, player.name, std::max(0, static_cast<int>(away.count())),
                              entry_refusal(arrival_of(player)).has_value()});
        }
        done(std::move(visitors));
      });
}

}  // namespace isosweep::server
