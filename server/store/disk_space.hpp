#pragma once

#include "server/store/game_records.hpp"

// How much of the disk the database takes, for whom, and getting it back.
namespace isosweep::store {

// Of the games that count against this address.
std::size_t bytes_held_by(Database& database, std::string_view address);

// While more than three quarters of `limit` is in use, erases the earlier games that retention may, but for `spared`.
// They go from whichever address has most in them, lost ones first and then the oldest. It does a small piece of that,
// and returns false when none was left.
bool erase_to_fit(Database& database, std::size_t limit, GameKey spared = 0);

}  // namespace isosweep::store
