#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/refusal_reason.hpp"

namespace isosweep::proto {

// clang-format off
ISOSWEEP_WIRE_ENUM(ErrorCode,
  unknown,  // a code from a later server
  bad_message,
  out_of_bounds,
  bad_settings,
  stale_game,
  not_allowed,
  rate_limited,
  no_such_room,
  room_exists,
  wrong_password,
  wrong_server_password,
  unsupported_protocol,
  frozen,
  no_such_player,
  no_such_game,
  generation_failed,
  room_full,
  server_full,
  busy,
  storage_failed,
  out_of_reach,
  // The server closes the connection after each of these. Only the last invites coming back.
  kicked,
  banned,
  replaced,
  room_closed,
  shutting_down
);
// clang-format on

struct Error {
  ErrorCode code = ErrorCode::unknown;
  std::string message{};  // a sentence for a person, in English
  std::optional<std::int64_t> id{};
  std::optional<Reason> reason{};

  friend bool operator==(const Error&, const Error&) = default;
};

}  // namespace isosweep::proto
