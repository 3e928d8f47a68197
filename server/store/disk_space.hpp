#pragma once

#include "server/store/database.hpp"

// How much of the disk the database takes, for whom, and getting it back.
namespace isosweep::store {

// Pages that are free for use again do not count.
std::size_t bytes_in_use(Database& database);
// Of the games that this address asked for.
std::size_t bytes_held_by(Database& database, std::string_view address);

// While more than three quarters of `limit` is in use, erases earlier games that are not set aside: the oldest of
// whichever address has most in them. It does a small piece of that, and returns false when none was left.
bool erase_to_fit(Database& database, std::size_t limit);

// Gives some free pages back to the disk, and returns false when none were left. A database that 1.0.0 made cannot.
bool shrink(Database& database);

}  // namespace isosweep::store
