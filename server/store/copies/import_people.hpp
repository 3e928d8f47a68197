#pragma once

#include <map>

#include "server/store/copies/import.hpp"

namespace isosweep::store {

// From the keys in a file to those in the database that it is imported into.
struct NewKeys {
  std::map<RoomKey, RoomKey> rooms;

  [[nodiscard]] GameKey game(GameKey old) const {
    const GameKey whole = game_key(rooms.at(room_of(old)), static_cast<GameId>(whole_game(old)));
    return old < 0 ? team_key(whole, static_cast<int>(-old % max_race_teams) + 1) : whole;
  }
};

// People, with their devices, tokens, results and daily entries. Whoever is here already gets no device back that they
// may have signed out, and no second copy of a result or of a day's try.
void import_people(Database& file, Database& database, const NewKeys& keys, const std::vector<ImportedRoom>& rooms);

}  // namespace isosweep::store
