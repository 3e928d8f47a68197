#pragma once

#include "server/rooms/door.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/refusals.hpp"

namespace isosweep::rooms {

// A room that is awake. It belongs to one loop's thread and has no locks.
class Room {
 public:
  // Gets the refusal, or nothing once the change is saved and made.
  using Done = std::function<void(std::optional<proto::Error>)>;

  // `sleep` is called when the room is empty and has nothing under way, or after its own code has thrown, and may
  // end it.
  Room(Loop& loop, Services& services, store::RoomRecord record, std::unique_ptr<LiveGame> game,
       std::function<void()> sleep);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  void knock(const Applicant& applicant) { door_.knock(applicant); }
  void admit(const Applicant& applicant, PlayerId player, const store::PlayerState& state);

  std::optional<proto::Error> kick(PlayerId player);
  void ban(PlayerId player, const Done& done);
  void announce(const std::string& text);
  // Sends what is waiting, and then this, to everyone, and disconnects them.
  void dismiss_all(const proto::Error& why);

  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] PlayerId host() const { return roster_.host(tasks_.loop().wall_time()); }
  [[nodiscard]] store::RoomKey key() const { return record_.key; }

 private:
  class MemberSeat;

  // One request, as its handler sees it.
  struct Call {
    Member& member;
    Ticket ticket;
    std::optional<GameId> game;
    std::optional<proto::Seq> seq;
  };

  // room.cpp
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
  bool within(const Call& call, Allowance<rate>& allowance, const char* what) {
    if (!tasks_.services().config.rate_limits || allowance.spend(tasks_.loop().now())) return true;
    call.ticket.refuse(refusals::too_fast(what));
    return false;
  }
  void answer(const Ticket& ticket, const std::optional<proto::Error>& refusal);

  store::RoomRecord record_;
  Tasks tasks_;
  Roster roster_;
  Broadcaster broadcaster_;
  Match match_;
  Door door_;
  std::vector<proto::ChatLine> chat_;
  std::function<void()> sleep_;
  Alarm sleep_alarm_;
  Alarm host_alarm_;
};

}  // namespace isosweep::rooms
