#pragma once

#include "proto/wire_enum.hpp"

namespace isosweep::proto {

// What tells refusals with one error code apart, so that a client can put each in its own words.
// clang-format off
ISOSWEEP_WIRE_ENUM(Reason,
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
  game_in_progress,
  board_too_large,
  logic_impossible,
  still_generating,
  not_generating,
  not_yours_to_cancel,
  not_resumable,
  not_yours_to_resume,
  unreadable_game,
  hint_pending,
  replay_pending,
  password_pending,
  not_a_race,
  race_not_started,
  race_started,
  race_over,
  not_in_race,
  nobody_to_race,
  no_such_team,
  no_hints_in_mode,
  hints_off,
  not_in_progress,
  no_hint_here,
  not_over
);
// clang-format on

}  // namespace isosweep::proto
