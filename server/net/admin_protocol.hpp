#pragma once

#include <string_view>

// The operator's way in, over the platform's local channel. A request is its words, each ended by a NUL, up to the end
// of the stream. The reply is one status character and then the text.
namespace isosweep::server_net {

inline constexpr char admin_success = '+';
inline constexpr char admin_failure = '-';

// The text of a successful reply to this word is a size in decimal, a newline, and that many bytes of database.
// A second word names the one room that is wanted, or is empty.
inline constexpr std::string_view admin_send_backup = "send-backup";
// Two words follow: a room's name or an empty one, and a size. Then come that many bytes of database.
inline constexpr std::string_view admin_take_import = "take-import";

}  // namespace isosweep::server_net
