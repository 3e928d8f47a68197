#pragma once

#include <chrono>
#include <cstddef>

// The limits of play, which no host can change. Each is well above what people do.
namespace isosweep::core {

struct Rate {
  double per_second;
  double burst;
};

// For each connection.
inline constexpr Rate view_rate{60, 240};
inline constexpr Rate marker_rate{2, 10};
inline constexpr Rate island_rate{0.5, 12};  // pins, goals and names
inline constexpr Rate hint_rate{2, 20};
inline constexpr Rate new_game_rate{1, 20};
inline constexpr Rate replay_rate{0.2, 5};
inline constexpr Rate host_request_rate{5, 50};

// With this many requests unanswered, a connection is not read until the room has caught up.
inline constexpr int max_unanswered_requests = 256;
// A reader who is owed more than this misses chat, markers, and others' mine hits and verdicts.
inline constexpr std::size_t max_owed_chatter_bytes = 16 * 1024;
// Other events and acknowledgements cannot be made up later, so a reader who is owed more than this is disconnected.
inline constexpr std::size_t max_owed_bytes = 512 * 1024;

inline constexpr std::size_t max_commands_per_step = 1024;
inline constexpr std::size_t max_cursors_per_update = 256;
inline constexpr std::size_t max_replay_commands = 2'000'000;

// What a board counts against the memory limit at least. That covers a few flags; more are counted as they come.
inline constexpr std::size_t board_bytes_per_tile = 2;

// A no-guess board with more tiles than this is made before play, and opens at its start.
inline constexpr int max_tiles_made_on_first_reveal = 10'000;
// A player is waiting for their first click, and so are the others' moves.
inline constexpr std::chrono::seconds first_reveal_deadline{10};

// A game whose clock stood for longer than this in all sets no best time. It allows for a quick reconnection.
inline constexpr std::chrono::seconds max_ranked_stop{5};

}  // namespace isosweep::core
