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
