#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/game/replay.hpp"

// A replay file is UTF-8 text with one record a line, which docs/formats.md describes. Each is written in the oldest
// version that can hold it.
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
