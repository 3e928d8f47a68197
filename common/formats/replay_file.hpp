#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/game/replay.hpp"

// A replay file is UTF-8 text with one record a line, in this order:
//
//   isosweep-replay 1
//   board WIDTH HEIGHT MINES
//   rules LIVES NO_GUESS GIVEN_LAYOUT          the last two are 0 or 1
//   mines HEX                                  the layout's bitmap, over as many lines as it takes
//   player ID human|bot NAME                   for each player; the name runs to the end of the line
//   step MILLISECONDS FREEZE_SECONDS           for each step, timed from the first, and then its commands:
//   reveal|chord|flag|unflag|hint PLAYER X Y   player 0 opens a board at its start
//   end won|lost MILLISECONDS REVEALED MINES_HIT
//
// UTF-16, a byte order mark, CRLF, blank lines, extra spaces and the letter case of keywords make no difference.
namespace isosweep::formats {

inline constexpr int replay_version = 2;
inline constexpr std::size_t max_replay_bytes = std::size_t{128} * 1024 * 1024;

std::string write_replay(const game::Replay& replay);

// Both throw FormatError, which names the line. Every step of the result is safe to play.
game::Replay read_replay(std::string_view text);
game::Replay load_replay(const std::filesystem::path& path);

// Plays the whole replay, and throws FormatError unless it ends as it says it does.
void verify_replay(const game::Replay& replay);

}  // namespace isosweep::formats
