#pragma once

#include "core/match/play_requests.hpp"
#include "server/admission/access_control.hpp"
#include "server/journal/store_journal.hpp"
#include "server/journal/store_layouts.hpp"
#include "server/rooms/host_orders.hpp"
#include "server/runtime/census.hpp"
#include "server/runtime/cluster.hpp"

namespace isosweep::server {

// The services that rooms share, on every thread.
struct RoomParts {
  const Config& config;
  store::Store& store;
  Cluster* cluster;  // null for a server by itself
  Census& census;
  Counters& counters;
  core::MemoryQuota& memory;
  Workers& workers;
  const Authenticator& authenticator;
  // Has the rooms of these players review them, each on its own thread.
  std::function<void(const std::vector<store::PlayerPlace>&)> review;
};

// A room that is awake: who is in it, and where their requests go. It belongs to one loop's thread and has no locks.
class Room {
 public:
  // Gets the refusal, or nothing once the change is saved and made.
  using Done = std::function<void(std::optional<proto::Error>)>;

  struct Exits {
    // When the room is empty and has nothing under way, or after its own code has thrown. It may end the room.
    std::function<void()> sleep;
    // When its owner or an operator deletes it. It ends the room later.
    std::function<void()> erase;
  };

  Room(core::Loop& loop, const RoomParts& parts, store::RoomRecord record, std::unique_ptr<core::Contest> contest,
       Exits exits);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  void request_entry(const Applicant& applicant);
  void admit(const Applicant& applicant, const Enrolment& enrolment);
  // Looks a member up again, after a change to their person, devices or admission. They may have to go.
  void review(PlayerId player);
  // For a player whom the store has forgotten.
  void forget(PlayerId player);

  [[nodiscard]] Moderation& moderation() { return moderation_; }
  [[nodiscard]] HostOrders& orders() { return orders_; }
  // For the server's host, who may replace any game and take back any loss.
  void resume(GameId game, const Done& done);
  // The current game if it is lost, or else the latest one set aside, if there is any.
  [[nodiscard]] std::optional<GameId> game_to_resume() const;
  void announce(const std::string& text);
  void dismiss_blocked(const Subnet& subnet);
  // Sends what is waiting, and then this, to everyone, and disconnects them.
  void dismiss_all(const proto::Error& why);

  [[nodiscard]] const MemberList& member_list() const { return member_list_; }
  [[nodiscard]] PlayerId host() const { return member_list_.host(tasks_.loop().wall_time()); }
  [[nodiscard]] store::RoomKey key() const { return record_.key; }

 private:
  class MemberHandler;

  [[nodiscard]] Role role_of(PlayerId player) const { return member_list_.role_of(player, tasks_.loop().wall_time()); }
  [[nodiscard]] bool is_fixed() const { return record_.name == main_room && parts_.config.main_settings; }

  [[nodiscard]] core::MatchParts match_parts();
  [[nodiscard]] core::RoomHooks match_hooks();

  [[nodiscard]] std::optional<proto::Error> check_place(const Arrival& arrival) const;
  void renew_best_times();
  void take_place_of_others(const Identity& identity);
  void welcome(Member& member, const Enrolment& enrolment);
  void apply_review(Member& member, const Identity& identity);
  void take_out(const Member& member);
  void remove(Member& member, const std::optional<proto::Error>& why);
  void note_change();
  // `departure` is nothing while they are present.
  void save_visit(const Member& member, const std::optional<core::Departure>& departure);
  void note_first_move(PlayerId player);
  void claim_name(const proto::PlayerInfo& player);
  void consider_sleep();

  void handle(const std::shared_ptr<Member>& member, const proto::Request& request);
  void link_device(const core::Call& call, store::PersonId person);
  void choose_color(const core::Call& call, Member& member, int color);
  [[nodiscard]] bool room_can_hear(const core::Call& call, std::size_t bytes);

  const RoomParts& parts_;
  Exits exits_;
  store::RoomRecord record_;  // with the options that are in force
  StoreTasks tasks_;
  MemberList member_list_;
  core::Broadcaster broadcaster_;
  StoreJournal journal_;
  StoreLayouts layouts_;
  core::Match match_;
  core::PlayRequests play_;
  AccessControl access_;
  Chat chat_;
  Moderation moderation_;
  HostOrders orders_;
  core::Alarm sleep_alarm_;
  core::Alarm host_alarm_;
};

}  // namespace isosweep::server
