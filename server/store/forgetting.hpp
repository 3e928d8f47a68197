#pragma once

#include "server/store/player_records.hpp"

// Erasing who someone is, at their wish or with time. What they did beside others stays, under core::anonymous_name.
namespace isosweep::store {

inline constexpr std::chrono::days address_lifetime{30};
inline constexpr std::chrono::days visitor_lifetime{30};  // of a person who never played
inline constexpr std::chrono::days least_person_lifetime{365};

// A player who is banned or muted keeps their id and tokens, and the order keeps its address.
void erase_player(Database& database, RoomKey room, PlayerId player);
// Returns the players that they were. A person who is banned, muted or blocked keeps their id and their devices'
// secrets.
std::vector<PlayerPlace> forget_person(Database& database, PersonId person);

// When someone must last have been seen to be kept.
struct Cutoffs {
  game::TimePoint addresses{};
  game::TimePoint visitors{};        // people who never played
  game::TimePoint idle_players{};    // who never moved in their room
  game::TimePoint active_players{};  // who did, and their people
};

// Each does a small piece of the work, so as to delay no move, and returns false when none was left.
bool expire_addresses(Database& database, const Cutoffs& cutoffs);
// Neither touches an owner, an operator, anyone under a ban, mute or block, or anyone in a game that is kept for good.
bool expire_players(Database& database, const Cutoffs& cutoffs);
bool expire_people(Database& database, const Cutoffs& cutoffs);

// Link codes and invitations that have run out, and the names of best times whose rooms are gone.
void expire_leftovers(Database& database, const Cutoffs& cutoffs, game::TimePoint now);

}  // namespace isosweep::store
