#pragma once

#include "server/rooms/authority.hpp"
#include "server/rooms/member.hpp"

namespace isosweep::server {

// Who is present, longest first, and which of them is the host.
class MemberList {
 public:
  using Members = std::vector<std::shared_ptr<Member>>;

  MemberList(PlayerId owner, game::TimePoint owner_seen_at, std::chrono::seconds longest_absence)
      : owner_(owner), owner_seen_at_(owner_seen_at), longest_absence_(longest_absence) {}

  [[nodiscard]] const Members& members() const { return members_; }
  [[nodiscard]] std::shared_ptr<Member> find(PlayerId id) const;

  // What tells a joiner from everyone else who is present: the name, with a number if it is taken or its key is `held`,
  // and the least used colour, which is `preferred` if it can be.
  [[nodiscard]] std::string distinct_name(PlayerId player, const std::string& name,
                                          const std::set<std::string>& held) const;
  [[nodiscard]] int distinct_color(PlayerId player, std::optional<int> preferred) const;

  // A member with the same id gives up their place, and is returned.
  std::shared_ptr<Member> add(std::shared_ptr<Member> member);
  void remove(PlayerId id, game::TimePoint now);

  [[nodiscard]] PlayerId owner() const { return owner_; }
  void set_owner(PlayerId owner, game::TimePoint now);
  // Until they leave, or the owner comes.
  void set_stand_in(PlayerId player) { stand_in_ = player; }
  [[nodiscard]] Role role_of(PlayerId player, game::TimePoint now) const;
  // Everyone present but this player.
  [[nodiscard]] std::vector<PlayerId> others_than(PlayerId player) const;

  // The owner, unless there is none or they have been away too long. Then it is the stand-in that was set, or else
  // whoever has been present longest, people before bots. Spectators and the muted never stand in, so there may be no
  // host.
  [[nodiscard]] PlayerId host(game::TimePoint now) const;
  // When an absent owner stops being the host, if that is still to come.
  [[nodiscard]] std::optional<game::TimePoint> owner_lapses_at(game::TimePoint now) const;

 private:
  Members members_;
  PlayerId owner_;
  PlayerId stand_in_ = nobody;
  game::TimePoint owner_seen_at_;
  std::chrono::seconds longest_absence_;
};

}  // namespace isosweep::server
