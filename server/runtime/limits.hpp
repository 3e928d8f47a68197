#pragma once

#include <chrono>
#include <cstddef>

#include "core/runtime/limits.hpp"

// The server's own limits that a host cannot change; those that they can are in config.hpp. Each is well above what
// people do.
namespace isosweep::server {

// For each connection.
inline constexpr core::Rate message_rate{200, 1000};
inline constexpr core::Rate byte_rate{256 * 1024, 2 * 1024 * 1024};
// Messages over the rate are refused; this many refusals are flooding, and close the connection.
inline constexpr core::Rate excess_rate{20, 500};
inline constexpr core::Rate chat_rate{2, 10};
inline constexpr core::Rate profile_request_rate{2, 60};

// For each room, in bytes: about an eighth of a 1 Mbit/s line. Past it, each address gets one line a second.
inline constexpr core::Rate room_chat_rate{16 * 1024, 128 * 1024};

// For each address; an IPv6 /64 counts as one.
inline constexpr core::Rate http_request_rate{50, 500};
inline constexpr core::Rate join_rate{5, 200};
inline constexpr core::Rate create_rate{0.1, 30};
inline constexpr core::Rate wrong_password_rate{0.1, 10};
inline constexpr core::Rate new_person_rate{1.0 / 300, 256};
inline constexpr core::Rate daily_post_rate{1.0 / 300, 256};
// Some rooms never expire, so without this one stranger could take them all for good.
inline constexpr int max_rooms_per_address = 100;

// A reader with this much still to be written gets no further updates; what it misses is sent when it has drained.
inline constexpr std::size_t max_backlog_bytes = 16 * 1024;

inline constexpr std::size_t chat_lines_kept = 50;
inline constexpr std::size_t max_restrictions_per_room = 1000;  // bans and mutes
inline constexpr std::size_t max_invitations_per_room = 50;
inline constexpr std::size_t max_devices_per_person = 16;
// Past this many with one name, a joiner gets their id as their number.
inline constexpr int most_namesakes_in_order = 64;
inline constexpr std::size_t max_visitors_listed = 20;
inline constexpr std::size_t max_rooms_listed = 500;

inline constexpr int max_own_rooms_listed = 100;
inline constexpr std::size_t max_replay_bytes_in_a_reply = 2 * 1024 * 1024;
inline constexpr std::chrono::minutes longest_profile_connection{2};
inline constexpr std::chrono::seconds empty_room_linger{2};

}  // namespace isosweep::server
