#pragma once

#include <chrono>
#include <cstddef>

// The limits that a host cannot change; those that they can are in config.hpp. Each is well above what people do.
namespace isosweep::server {

struct Rate {
  double per_second;
  double burst;
};

// For each connection.
inline constexpr Rate message_rate{200, 1000};
inline constexpr Rate byte_rate{256 * 1024, 2 * 1024 * 1024};
// Messages over the rate are refused; this many refusals are flooding, and close the connection.
inline constexpr Rate excess_rate{20, 500};
inline constexpr Rate view_rate{60, 240};
inline constexpr Rate chat_rate{2, 10};
inline constexpr Rate marker_rate{2, 10};
inline constexpr Rate hint_rate{2, 20};
inline constexpr Rate new_game_rate{1, 20};
inline constexpr Rate replay_rate{0.2, 5};
inline constexpr Rate host_request_rate{5, 50};

// For each room, in bytes: about an eighth of a 1 Mbit/s line. Past it, each address gets one line a second.
inline constexpr Rate room_chat_rate{16 * 1024, 128 * 1024};

// For each address; an IPv6 /64 counts as one.
inline constexpr Rate http_request_rate{50, 500};
inline constexpr Rate join_rate{5, 200};
inline constexpr Rate create_rate{0.1, 30};
inline constexpr Rate wrong_password_rate{0.1, 10};
// Some rooms never expire, so without this one stranger could take them all for good.
inline constexpr int max_rooms_per_address = 100;

// With this many requests unanswered, the server stops reading from a connection until it has caught up.
inline constexpr int max_unanswered_requests = 256;
// A reader with this much still to be written gets no further updates; what it misses is sent when it has drained.
inline constexpr std::size_t max_backlog_bytes = 16 * 1024;
// A reader who is owed more than this misses chat, markers, and others' mine hits and verdicts.
inline constexpr std::size_t max_owed_chatter_bytes = 16 * 1024;
// Other events and acknowledgements cannot be made up later, so a reader who is owed more than this is disconnected.
inline constexpr std::size_t max_owed_bytes = 512 * 1024;

inline constexpr std::size_t max_commands_per_step = 1024;
inline constexpr std::size_t max_cursors_per_update = 256;
inline constexpr std::size_t max_replay_commands = 2'000'000;
inline constexpr std::size_t chat_lines_kept = 50;
inline constexpr std::size_t max_restrictions_per_room = 1000;  // bans and mutes
inline constexpr std::size_t max_visitors_listed = 20;
inline constexpr std::size_t max_rooms_listed = 500;

// What a board counts against the memory limit at least. That covers a few flags; more are counted as they come.
inline constexpr std::size_t board_bytes_per_tile = 2;

// A no-guess board with more tiles than this is made before play, and opens at its start.
inline constexpr int max_tiles_made_on_first_reveal = 10'000;

// A game whose clock stood for longer than this in all sets no best time. It allows for a quick reconnection.
inline constexpr std::chrono::seconds max_ranked_stop{5};

inline constexpr std::chrono::seconds race_countdown{3};
// A player's wins are forgotten once they have not raced for this long.
inline constexpr std::chrono::hours race_evening{6};
// A line-up that grows past this forgets the teams and wins of those who have left.
inline constexpr std::size_t most_racers_with_absentees = 256;

inline constexpr std::chrono::seconds empty_room_linger{2};

}  // namespace isosweep::server
