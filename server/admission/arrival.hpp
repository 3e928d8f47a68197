#pragma once

#include "server/store/player_records.hpp"

namespace isosweep::server {

// Someone who asks to come into a room, as bans, mutes and freezes see them. Addresses are a channel's
// origin_address().
struct Arrival {
  PlayerId player = nobody;  // `nobody` is a newcomer
  std::string address{};
  std::string last_address{};                       // the same for a newcomer
  std::optional<game::TimePoint> first_moved_at{};  // in this room
  store::PersonId person = store::no_person;
  std::vector<PlayerId> aliases{};  // all their person's players in this room

  [[nodiscard]] bool is(PlayerId other) const {
    return other == player || std::find(aliases.begin(), aliases.end(), other) != aliases.end();
  }
};

// As they would arrive from where they last were.
inline Arrival arrival_of(const store::PlayerRecord& player) {
  return {player.id, player.address, player.address, player.first_moved_at};
}

}  // namespace isosweep::server
