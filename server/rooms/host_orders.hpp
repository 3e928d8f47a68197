#pragma once

#include "server/rooms/moderation.hpp"
#include "server/rooms/option_layers.hpp"

namespace isosweep::server {

// A host's requests: who may make each, and how long it lasts.
class HostOrders {
 public:
  // What the orders act on.
  struct Parts {
    StoreTasks& tasks;
    core::Executor& hashing;    // for passwords
    store::RoomRecord& record;  // this keeps the options that are in force there
    bool options_are_fixed;
    MemberList& members;
    core::Broadcaster& broadcaster;
    Moderation& moderation;
    std::function<void()> room_changed;
    std::function<void()> erase_room;
    std::function<void()> review_members;  // sends away those who may no longer enter
  };

  explicit HostOrders(Parts parts) : room_(std::move(parts)), options_(room_.record.options) {}

  // False, with nothing done, for any other request.
  bool handle(const core::Call& call, const proto::RequestBody& body);
  // Of one stand-in, or of all. The caller notes the change.
  void end_stand_ins_orders(std::optional<PlayerId> stand_in);
  // `heir` need not be present.
  void give_room(const Authority& by, PlayerId heir, const Moderation::Done& done);

 private:
  void on(const core::Call& call, const proto::Kick& kick);
  void on(const core::Call& call, const proto::Ban& ban) { restrict(call, Moderation::Kind::ban, ban.player); }
  void on(const core::Call& call, const proto::Unban& unban) { lift(call, Moderation::Kind::ban, unban.player); }
  void on(const core::Call& call, const proto::ListBans& list);
  void on(const core::Call& call, const proto::Mute& mute);
  void on(const core::Call& call, const proto::Configure& configure);
  void on(const core::Call& call, const proto::HandOver& hand_over);
  void on(const core::Call& call, const proto::SetPassword& set_password);
  void on(const core::Call& call, const proto::Invite& invite);
  void on(const core::Call& call, const proto::ListInvitations& list);
  void on(const core::Call& call, const proto::Revoke& revoke);
  void on(const core::Call& call, const proto::DeleteRoom& delete_room);
  void restrict(const core::Call& call, Moderation::Kind kind, PlayerId player);
  // Makes the change, and answers with the invitations then in force.
  using InvitationChange = std::function<std::optional<proto::Error>(store::Database&, proto::Update& answer)>;
  void change_invitations(const core::Call& call, const InvitationChange& change);
  void lift(const core::Call& call, Moderation::Kind kind, PlayerId player);

  [[nodiscard]] Role role_of(PlayerId player) const {
    return room_.members.role_of(player, room_.tasks.loop().wall_time());
  }
  // Each of these answers the call with a refusal when it returns false, or nothing.
  [[nodiscard]] std::optional<Authority> authorize(const core::Call& call, Role least) const;
  [[nodiscard]] bool outranks(const core::Call& call, const Authority& by, PlayerId target) const;

  Parts room_;
  OptionLayers options_;
  bool changing_password_ = false;
};

}  // namespace isosweep::server
