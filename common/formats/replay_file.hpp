#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/game/replay.hpp"

// A replay file is UTF-8 text with one record a line, which docs/formats.md describes.
namespace isosweep::formats {

inline constexpr int replay_version = 3;
inline constexpr std::size_t max_replay_bytes = std::size_t{128} * 1024 * 1024;

// "reveal", "unflag"
std::string_view word_for(game::Action action);

std::string write_replay(const game::Replay& replay);

// Both throw FormatError, which names the line. Every step of the result is safe to play.
game::Replay read_replay(std::string_view text);
game::Replay load_replay(const std::filesystem::path& path);

// Plays the whole replay, and throws FormatError unless it ends as it says it does. Returns how it ends.
game::Status verify_replay(const game::Replay& replay);

}  // namespace isosweep::formats
