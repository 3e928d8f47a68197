#pragma once

#include "proto/events.hpp"
#include "server/admission/arrival.hpp"
#include "server/rooms/authority.hpp"
#include "server/store/ban_records.hpp"

namespace isosweep::server {

// A ban or a mute.
struct Restriction {
  store::RestrictionRecord record;
  PlayerId stand_in = nobody;  // who made it, if it is not to last
  // How many players had been restricted before this one, and with it. Restrictions counts them.
  int at_address = 0;
  int at_peer = 0;

  [[nodiscard]] Role role() const {
    if (stand_in != nobody) return Role::stand_in;
    return record.by_operator ? Role::server_operator : Role::owner;
  }
};

// The address that the connection itself came from: all of an origin address, but for what a proxy added.
std::string_view peer_of(std::string_view origin_address);

// A room's bans, or its mutes, and whom they cover. Many people may share an address, so the first one there spares
// those who had played before. Someone who comes back under spare identities meets the wider scope of the next one.
class Restrictions {
 public:
  // The oldest first.
  explicit Restrictions(std::vector<Restriction> all = {}) : all_(std::move(all)) { recount(); }

  // A repeat changes nothing, unless it comes from a higher role or outlasts the first.
  void add(Restriction restriction);
  // Of those that this role could have made: removes the player's own, and spares them from the others.
  void lift(Role role, PlayerId player);
  // Those of one stand-in, or of all. False if there were none.
  bool end_stand_ins(std::optional<PlayerId> stand_in);
  void anonymise(PlayerId player);

  // Those that cover this person.
  [[nodiscard]] std::vector<const Restriction*> covering(const Arrival& arrival, PlayerId owner) const;
  // Of the latest one on this player.
  [[nodiscard]] proto::Scope scope_of(PlayerId target) const;
  [[nodiscard]] bool targets(PlayerId player) const;
  // Any of their person's players.
  [[nodiscard]] bool targets(const Arrival& arrival) const;
  // The oldest first.
  [[nodiscard]] const std::vector<Restriction>& all() const { return all_; }

 private:
  void recount();

  std::vector<Restriction> all_;
};

}  // namespace isosweep::server
