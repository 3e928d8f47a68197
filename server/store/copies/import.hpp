#pragma once

#include <stop_token>

#include "server/store/game_records.hpp"
#include "server/store/store.hpp"

namespace isosweep::store {

struct ImportedRoom {
  std::string name;      // in the file
  std::string new_name;  // here
};

// Adds all that the file holds, or nothing. The boards come in small commits between those of play, unseen, and one
// last commit adds the rest. A person who is here already stays as they are. Throws StoreError, with the rest of a
// sentence.
std::vector<ImportedRoom> import_rooms(Store& store, Database& file, int max_rooms, game::TimePoint now,
                                       const std::stop_token& stop);

// Has retention erase the boards of imports that began before then and never ended.
void abandon_imports(Database& database, game::TimePoint before);

}  // namespace isosweep::store
