#pragma once

#include "common/board/play.hpp"
#include "proto/error.hpp"

// The refusals that several parts of a room give.
namespace isosweep::core::refusals {

inline proto::Error busy() {
  return {proto::ErrorCode::busy, "The server has too much work waiting. Try again shortly."};
}

inline proto::Error storage_failed() {
  return {proto::ErrorCode::storage_failed,
          "The server could not save that, so nothing changed. Its disk may be full; try again when there is space."};
}

inline proto::Error unreadable_room() {
  return {proto::ErrorCode::storage_failed, "The server could not read this room from its disk.", std::nullopt,
          proto::Reason::unreadable_room};
}

inline proto::Error out_of_memory(const std::string& what = "a board of this size") {
  return {.code = proto::ErrorCode::server_full,
          .message = "The server has no memory left for " + what + ". Try again later.",
          .reason = proto::Reason::no_memory};
}

inline proto::Error out_of_disk() {
  return {proto::ErrorCode::server_full, "The server has no disk space left for a new game. Games in progress go on.",
          std::nullopt, proto::Reason::no_disk_space};
}

inline proto::Error too_fast(const std::string& what) {
  return {proto::ErrorCode::rate_limited, "Too many " + what + " in a short time. Wait a moment."};
}

inline proto::Error busy(proto::Reason reason, std::string why) {
  return {.code = proto::ErrorCode::busy, .message = std::move(why), .reason = reason};
}

inline proto::Error not_allowed(proto::Reason reason, std::string why) {
  return {.code = proto::ErrorCode::not_allowed, .message = std::move(why), .reason = reason};
}

inline proto::Error no_such_player(PlayerId player) {
  return {proto::ErrorCode::no_such_player, "There is no player " + std::to_string(player) + " in this room."};
}

inline proto::Error host_only() { return not_allowed(proto::Reason::host_only, "Only the room's host can do that."); }

inline proto::Error no_such_game(GameId game) {
  return {proto::ErrorCode::no_such_game, "This room keeps no game " + std::to_string(game) + "."};
}

inline proto::Error no_finished_game(GameId game, bool of_a_team) {
  return {proto::ErrorCode::no_such_game,
          "This room keeps no finished game " + std::to_string(game) + (of_a_team ? " of that team." : ".")};
}

inline proto::Error not_a_race() { return not_allowed(proto::Reason::not_a_race, "This game is not a race."); }

inline proto::Error banned() { return {proto::ErrorCode::banned, "You are banned from this room."}; }

inline proto::Error blocked() {
  return {.code = proto::ErrorCode::banned,
          .message = "Your address is blocked from this server.",
          .reason = proto::Reason::address_blocked};
}

inline proto::Error wrong_link_code() {
  return not_allowed(proto::Reason::wrong_link_code, "That code is wrong, used or more than ten minutes old.");
}

inline proto::Error invitation_ended() {
  return not_allowed(proto::Reason::invitation_ended, "That invitation has expired or was revoked. Ask for a new one.");
}

inline proto::Error too_many_invitations() {
  return not_allowed(proto::Reason::too_many_invitations,
                     "This room has as many invitations as it can hold. Revoke one first.");
}

inline proto::Error needs_profile() {
  return not_allowed(proto::Reason::needs_profile, "That needs a join with a profile that this server knows.");
}

inline proto::Error signed_out() {
  return {proto::ErrorCode::kicked, "You have been signed out.", std::nullopt, proto::Reason::signed_out};
}

inline proto::Error kicked() { return {proto::ErrorCode::kicked, "You were removed from this room."}; }

inline proto::Error shutting_down() {
  return {proto::ErrorCode::shutting_down, "The server is shutting down. The game is saved."};
}

}  // namespace isosweep::core::refusals
