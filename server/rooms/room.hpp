#pragma once

#include "server/admission/access_control.hpp"
#include "server/match/match.hpp"
#include "server/replication/replay_exporter.hpp"
#include "server/rooms/census.hpp"
#include "server/rooms/member_list.hpp"

namespace isosweep::server {

// What a room is put together from. All of it is shared with the other rooms, on every thread.
struct RoomParts {
  const Config& config;
  store::Store& store;
  Counters& counters;
  Census& census;
  const Authenticator& authenticator;
  const BoardFactory& boards;
  const Advisor& advisor;
  const ReplayExporter& replays;
  game::TimePoint started_at;
};

// A room that is awake. It belongs to one loop's thread and has no locks.
class Room {
 public:
  // Gets the refusal, or nothing once the change is saved and made.
  using Done = std::function<void(std::optional<proto::Error>)>;

  // `sleep` is called when the room is empty and has nothing under way, or after its own code has thrown, and may
  // end it.
  Room(Loop& loop, const RoomParts& parts, store::RoomRecord record, std::unique_ptr<LiveGame> game,
       std::function<void()> sleep);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  void request_entry(const Applicant& applicant) { access_.request_entry(applicant); }
  void admit(const Applicant& applicant, PlayerId player, const store::PlayerState& state);

  std::optional<proto::Error> kick(PlayerId player);
  void ban(PlayerId player, const Done& done);
  void announce(const std::string& text);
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

  // room.cpp
  [[nodiscard]] std::optional<proto::Error> check_place(PlayerId player) const;
  void take_out(const Member& member);
  void remove(Member& member, const std::optional<proto::Error>& why);
  void note_change();
  void save_visit(const Member& member);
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
  void on(const Call& call, const proto::Follow& follow);
  void on(const Call& call, const proto::NewGame& new_game);
  void on(const Call& call, const proto::Cancel& cancel);
  void on(const Call& call, const proto::GetReplay& replay);
  static void on(const Call& call, const auto& /*request*/) {
    call.request.refuse({proto::ErrorCode::bad_message, "This server does not offer that."});
  }
  void move(const Call& call, game::Action action, TilePos tile);

  // room_moderation.cpp
  void on(const Call& call, const proto::Configure& configure);
  void on(const Call& call, const proto::Kick& kick);
  void on(const Call& call, const proto::Ban& ban);
  void on(const Call& call, const proto::HandOver& hand_over);
  bool may_moderate(const Call& call, PlayerId target);

  // Each of these answers the call with a refusal when it returns false.
  static bool passes(const Call& call, const std::optional<proto::Error>& refusal);
  static bool is_playing(const Call& call);
  template <const Rate& rate>
  bool within(const Call& call, TokenBucket<rate>& bucket, const char* what) {
    if (!parts_.config.rate_limits || bucket.spend(tasks_.loop().now())) return true;
    call.request.refuse(refusals::too_fast(what));
    return false;
  }

  const RoomParts& parts_;
  store::RoomRecord record_;
  Tasks tasks_;
  MemberList member_list_;
  Broadcaster broadcaster_;
  Match match_;
  AccessControl access_;
  std::vector<proto::ChatLine> chat_;
  std::function<void()> sleep_;
  Alarm sleep_alarm_;
  Alarm host_alarm_;
};

}  // namespace isosweep::server
