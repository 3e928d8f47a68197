#pragma once

#include <cstdint>

namespace isosweep::proto {

// What tells refusals with one error code apart, so that a client can put each in its own words.
enum class Reason : std::uint8_t {
  unknown,  // a reason from a later server
  spectator,
  muted,
  address_muted,
  address_banned,
  address_blocked,
  wrong_operator_password,
  too_many_passwords,
  too_many_joins,
  too_many_new_rooms,
  too_many_connections,
  too_many_messages,
  too_slow,
  too_many_rooms,
  too_many_own_rooms,
  no_memory,
  no_disk_space,
  unreadable_room,
  unknown_name,
  foreign_page,
  no_websocket,
  host_only,
  owner_only,
  no_longer_host,
  yourself,
  target_is_owner,
  target_is_operator,
  cannot_stand_in,
  not_yours_to_lift,
  too_many_restrictions,
  fixed_options,
  main_has_no_password,
  color_taken,
  no_hints_in_mode,
  hints_off,
  not_in_progress,
  no_hint_here,
  not_over,
};

}  // namespace isosweep::proto
