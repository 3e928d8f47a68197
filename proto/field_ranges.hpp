#pragma once

#include <concepts>
#include <limits>
#include <type_traits>

#include "proto/server_messages.hpp"

// Each message's fields, declared once for both directions. `io` is the codec's reader or its writer:
//   io.required(name, member[, range])  must be present
//   io.optional(name, member[, range])  may be absent, and is not written while empty
//   io.flag(name, member[, range])      false or 0 if absent, and not written while it is that
//   io.preference(name, flag, insist)   a flag that is on unless it says otherwise, and insisted on if it says so
//   io.group(name, optional, fields)    several fields that are there together, if the one with this name is
namespace isosweep::proto {

// The integers that a field accepts, and the error that any other gets.
struct Range {
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<int>::max();
  ErrorCode code = ErrorCode::bad_message;
};

inline constexpr Range coordinate_range{0, max_board_side - 1, ErrorCode::out_of_bounds};
inline constexpr Range side_range{1, max_board_side};
inline constexpr Range id_range{0, std::numeric_limits<std::uint32_t>::max()};
inline constexpr Range request_id_range{-max_request_id, max_request_id};
inline constexpr Range seq_range{1, max_request_id};
inline constexpr Range color_range{0, player_colors - 1};
inline constexpr Range team_range{0, max_race_teams};
inline constexpr Range amount_range{0, max_request_id};
// Seconds since 1970, as far as every system's clock can hold them.
inline constexpr Range time_range{0, std::int64_t{1} << 33};
inline constexpr Range date_range{0, 9999'12'31};
// A view is clipped, so it may start well off the board.
inline constexpr Range corner_range{-1'000'000'000, 1'000'000'000, ErrorCode::out_of_bounds};

template <typename Message, typename... Types>
concept Is = (std::same_as<std::remove_const_t<Message>, Types> || ...);

void tile_fields(auto& io, auto& tile) {
  io.required("x", tile.x, coordinate_range);
  io.required("y", tile.y, coordinate_range);
}

void rect_fields(auto& io, auto& rect, Range corner, Range side) {
  io.required("x", rect.x, corner);
  io.required("y", rect.y, corner);
  io.required("width", rect.width, side);
  io.required("height", rect.height, side);
}

void rule_fields(auto& io, auto& rules, RuleScope scope) {
  const ErrorCode code = scope == RuleScope::chosen ? ErrorCode::bad_settings : ErrorCode::bad_message;
  for_each_rule(rules, [&](const RuleField& rule, auto& value) {
    if (rule.scope <= scope) io.optional(rule.name, value, Range{0, rule.most, code});
  });
}

void reported_rule_fields(auto& io, auto& rules) {
  io.required("width", rules.size.width, side_range);
  io.required("height", rules.size.height, side_range);
  io.required("mines", rules.mines);
  rule_fields(io, rules, RuleScope::reported);
}

}  // namespace isosweep::proto
