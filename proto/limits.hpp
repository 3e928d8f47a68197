#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace isosweep::proto {

inline constexpr int protocol_version = 1;
inline constexpr std::uint16_t default_port = 7420;

inline constexpr std::size_t max_client_message_bytes = 128 * 1024;
inline constexpr std::size_t max_server_message_bytes = 16 * 1024 * 1024;
inline constexpr int max_message_depth = 16;
// The largest integer that every JSON library holds exactly.
inline constexpr std::int64_t max_request_id = (std::int64_t{1} << 53) - 1;

// In code points.
inline constexpr std::size_t max_name_length = 32;
inline constexpr std::size_t max_chat_length = 500;
inline constexpr std::size_t max_pin_length = 80;
inline constexpr std::size_t max_room_name_length = 32;
// Passwords and tokens, in bytes.
inline constexpr std::size_t max_secret_bytes = 256;

inline constexpr int max_view_side = 512;
inline constexpr int max_layout_side = 255;
// The largest board of a server whose host has not said otherwise.
inline constexpr int default_max_tiles = 1024 * 1024;
inline constexpr int max_freeze_seconds = 60;
inline constexpr int max_series_points = 100;
// How long a race's host has once everyone else is ready, before any of them may start it.
inline constexpr std::chrono::seconds host_patience{30};
// How long Lanterns waits for an answer to an ask, or for a holder who is away.
inline constexpr std::chrono::seconds lantern_patience{20};

inline constexpr std::array<int, 4> overview_scales{8, 16, 32, 64};
inline constexpr int max_overview_side = 256;
inline constexpr std::size_t max_overview_windows = 2;

// With more players than this a room is a crowd: each gets only the cursors and events near their view.
inline constexpr std::size_t crowd_size = 32;
// The scoreboard and the result list the leaders, and the receiver.
inline constexpr std::size_t max_scoreboard_rows = 32;
// A player's `color` is below this.
inline constexpr int player_colors = 10;
inline constexpr std::size_t max_pins_each = 8;
// A larger island's sites are sent when they are within so many sectors of the view.
inline constexpr int most_sectors_sent_whole = 1024;
inline constexpr int site_horizon = 6;
inline constexpr std::size_t max_games_set_aside = 10;
inline constexpr int marker_lifetime_ms = 6000;

inline constexpr std::chrono::minutes link_code_lifetime{10};
inline constexpr int usual_invitation_hours = 7 * 24;
inline constexpr int max_invitation_hours = 100'000;
inline constexpr std::size_t max_tokens_claimed = 200;
inline constexpr std::size_t max_results_listed = 200;
inline constexpr std::size_t max_posted_replay_bytes = 64 * 1024;
inline constexpr int first_daily_date = 2026'01'01;

// Once an address has sent too many wrong passwords its tries take turns, and one may wait this long for its answer.
inline constexpr std::chrono::seconds longest_password_wait{50};

}  // namespace isosweep::proto
