#pragma once

#include "core/replication/broadcaster.hpp"
#include "server/rooms/chat.hpp"
#include "server/rooms/member_list.hpp"
#include "server/rooms/restrictions.hpp"
#include "server/runtime/store_tasks.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

// Carries out a room's kicks, bans and mutes, and tells those concerned. The caller has checked who may give the order.
class Moderation {
 public:
  using Kind = store::RestrictionKind;
  using Done = std::function<void(std::optional<proto::Error>)>;
  using Restricted = std::function<void(std::variant<proto::Coverage, proto::Error>)>;

  // How it acts on its room.
  struct Hooks {
    std::function<void(Member&, const proto::Error&)> remove;
    // The owner, or who may be the host, has changed.
    std::function<void()> roles_changed;
    std::function<void(PlayerId)> erase_texts;
  };

  // It takes the room's stored restrictions.
  Moderation(StoreTasks& tasks, store::RoomRecord& room, MemberList& members, core::Broadcaster& broadcaster,
             Chat& chat, Hooks hooks);

  [[nodiscard]] std::optional<proto::Error> entry_refusal(const Arrival& arrival) const;
  [[nodiscard]] bool is_muted(const Member& member) const;
  // For a member who is muted.
  [[nodiscard]] proto::Error mute_refusal(const Member& member) const;

  std::optional<proto::Error> kick(const Authority& by, PlayerId player);
  // The player need not be present. `done` is called once the change is saved and made.
  void restrict(const Authority& by, Kind kind, PlayerId player, const Restricted& done);
  // Also for someone who is covered by another's ban or mute; that one then spares them.
  void lift(const Authority& by, Kind kind, PlayerId player, const Done& done);
  // Those of one stand-in, or of all. False if there were none.
  bool end_stand_ins_orders(std::optional<PlayerId> stand_in);
  // Takes back their name and all that they said.
  void forget(PlayerId player);
  // After a change in who someone is.
  void show_mutes();

  [[nodiscard]] const Restrictions& bans() const { return bans_; }
  // Those that this role could have made.
  [[nodiscard]] std::vector<proto::BannedPlayer> list_bans(Role role) const;
  // Nothing if the store failed.
  void list_visitors(const std::function<void(std::optional<std::vector<proto::Visitor>>)>& done);

 private:
  Restrictions& of(Kind kind) { return kind == Kind::ban ? bans_ : mutes_; }
  void enforce(const Authority& by, const store::RestrictionRecord& made);
  [[nodiscard]] proto::Coverage coverage_of(const store::RestrictionRecord& made,
                                            const std::vector<store::PlayerRecord>& neighbours) const;

  StoreTasks& tasks_;
  const store::RoomRecord& room_;
  MemberList& members_;
  core::Broadcaster& broadcaster_;
  Chat& chat_;
  Hooks hooks_;
  Restrictions bans_;
  Restrictions mutes_;
};

}  // namespace isosweep::server
