#pragma once

#include "server/admission/access_control.hpp"
#include "server/match/match.hpp"
#include "server/replication/replay_exporter.hpp"
#include "server/rooms/census.hpp"
#include "server/rooms/moderation.hpp"
#include "server/rooms/option_layers.hpp"

namespace isosweep::server {

// The services that a room uses itself. They are shared with the other rooms, on every thread.
struct RoomParts {
  const Config& config;
  store::Store& store;
  Census& census;
  const Authenticator& authenticator;
  ReplayExporter& replays;
};

// A room that is awake. It belongs to one loop's thread and has no locks.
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

  Room(Loop& loop, const RoomParts& parts, const MatchParts& match_parts, store::RoomRecord record, Table table,
       Exits exits);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  void request_entry(const Applicant& applicant) { access_.request_entry(applicant); }
  void admit(const Applicant& applicant, const Arrival& arrival, const store::PlayerState& state);

  [[nodiscard]] Moderation& moderation() { return moderation_; }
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

  // One request, as its handler sees it.
  struct Call {
    Member& member;
    PendingRequest request;
    std::optional<GameId> game;
    std::optional<proto::Seq> seq;
  };

  [[nodiscard]] Role role_of(PlayerId player) const { return member_list_.role_of(player, tasks_.loop().wall_time()); }
  [[nodiscard]] bool is_fixed() const { return record_.name == main_room && parts_.config.main_settings; }

  // room.cpp
  [[nodiscard]] std::optional<proto::Error> check_place(const Arrival& arrival) const;
  void welcome(Member& member, const std::string& token, const std::optional<store::Departure>& departure);
  void take_out(const Member& member);
  void remove(Member& member, const std::optional<proto::Error>& why);
  void note_change();
  void save_visit(const Member& member);
  void note_first_move(PlayerId player);
  void consider_sleep();

  // room_requests.cpp
  void handle(const std::shared_ptr<Member>& member, proto::Request request);
  void on(const Call& call, const proto::Join& join);
  void on(const Call& call, const proto::View& view);
  void on(const Call& call, const proto::Overview& overview);
  void on(const Call& call, const proto::Reveal& reveal);
  void on(const Call& call, const proto::Chord& chord);
  void on(const Call& call, const proto::Flag& flag);
  void on(const Call& call, const proto::Cursor& cursor);
  void on(const Call& call, const proto::Marker& marker);
  void on(const Call& call, const proto::Hint& hint);
  void on(const Call& call, const proto::Chat& chat);
  void on(const Call& call, const proto::ChooseColor& choice);
  void on(const Call& call, const proto::Follow& follow);
  void on(const Call& call, const proto::NewGame& new_game);
  void on(const Call& call, const proto::Resume& resume);
  void on(const Call& call, const proto::Retry& retry);
  void on(const Call& call, const proto::Cancel& cancel);
  void on(const Call& call, const proto::GetReplay& replay);
  void move(const Call& call, game::Action action, TilePos tile);
  void bring_back(const Call& call, Comeback::Kind kind);

  // room_race.cpp
  void on(const Call& call, const proto::JoinTeam& choice);
  void on(const Call& call, const proto::StartRace& start);
  void on(const Call& call, const proto::EndRace& end);
  void on(const Call& call, const proto::WatchTeam& watch);

  // room_ownership.cpp: a host's orders, who may give them and how long they last
  void on(const Call& call, const proto::Kick& kick);
  void on(const Call& call, const proto::Ban& ban);
  void on(const Call& call, const proto::Unban& unban);
  void on(const Call& call, const proto::ListBans& list);
  void on(const Call& call, const proto::Mute& mute);
  void restrict(const Call& call, Moderation::Kind kind, PlayerId player);
  void on(const Call& call, const proto::Configure& configure);
  void on(const Call& call, const proto::HandOver& hand_over);
  void on(const Call& call, const proto::SetPassword& set_password);
  void on(const Call& call, const proto::DeleteRoom& delete_room);
  // Of one stand-in, or of all.
  void end_stand_ins_orders(std::optional<PlayerId> stand_in);

  // Each of these answers the call with a refusal when it returns false, or nothing.
  std::optional<Authority> authorize(const Call& call, Role least);
  bool outranks(const Call& call, const Authority& by, PlayerId target) const;
  static bool passes(const Call& call, const std::optional<proto::Error>& refusal);
  static bool is_playing(const Call& call);
  bool may_speak(const Call& call) const;
  bool room_can_hear(const Call& call, std::size_t bytes);
  template <const Rate& rate>
  bool within(const Call& call, TokenBucket<rate>& bucket, const char* what) {
    if (!parts_.config.rate_limits || bucket.spend(tasks_.loop().now())) return true;
    call.request.refuse(refusals::too_fast(what));
    return false;
  }

  const RoomParts& parts_;
  Exits exits_;
  store::RoomRecord record_;  // with the options that are in force
  OptionLayers options_;
  Tasks tasks_;
  MemberList member_list_;
  Broadcaster broadcaster_;
  Match match_;
  AccessControl access_;
  Chat chat_;
  Moderation moderation_;
  bool changing_password_ = false;
  Alarm sleep_alarm_;
  Alarm host_alarm_;
};

}  // namespace isosweep::server
