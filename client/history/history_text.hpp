#pragma once

#include <stdexcept>
#include <string>

#include "client/history/game_record.hpp"

// The history as text: "isosweep-history 3", and then for each game a line of GameRecord's numbers after the word
// "game". UTF-16, a byte order mark, CRLF, blank lines, comments (#), extra spaces and letter case make no difference.
namespace isosweep::history {

inline constexpr int history_version = 3;

struct LaterVersion : std::runtime_error {
  LaterVersion() : std::runtime_error("the history was written by a later version of Isosweep") {}
};

struct History {
  Games games{};
  int damaged_line = 0;  // the first that was left out, if any
};

// Each removes what it returns from the front, and trims it.
std::string_view take_line(std::string_view& text);
std::string_view take_word(std::string_view& line);

// Throws LaterVersion.
History read_history(std::string_view bytes);
std::string write_history(const Games& games);

}  // namespace isosweep::history
