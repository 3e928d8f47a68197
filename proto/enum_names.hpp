#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <tuple>

#include "proto/server_messages.hpp"

namespace isosweep::proto {

// The wire names of an enum's values, in order, and what a name from a later version reads as.
template <typename Enum>
struct EnumNames;

template <>
struct EnumNames<ErrorCode> {
  static constexpr auto names = std::to_array<std::string_view>({"unknown",
                                                                 "bad_message",
                                                                 "out_of_bounds",
                                                                 "bad_settings",
                                                                 "stale_game",
                                                                 "not_allowed",
                                                                 "rate_limited",
                                                                 "no_such_room",
                                                                 "room_exists",
                                                                 "wrong_password",
                                                                 "wrong_server_password",
                                                                 "unsupported_protocol",
                                                                 "frozen",
                                                                 "no_such_player",
                                                                 "no_such_game",
                                                                 "generation_failed",
                                                                 "room_full",
                                                                 "server_full",
                                                                 "busy",
                                                                 "storage_failed",
                                                                 "out_of_reach",
                                                                 "kicked",
                                                                 "banned",
                                                                 "replaced",
                                                                 "room_closed",
                                                                 "shutting_down"});
  static_assert(names.size() == static_cast<std::size_t>(ErrorCode::shutting_down) + 1);
  static constexpr std::optional<ErrorCode> fallback = ErrorCode::unknown;
};

template <>
struct EnumNames<Reason> {
  static constexpr auto names = std::to_array<std::string_view>({"unknown",
                                                                 "spectator",
                                                                 "muted",
                                                                 "address_muted",
                                                                 "address_banned",
                                                                 "address_blocked",
                                                                 "wrong_operator_password",
                                                                 "too_many_passwords",
                                                                 "too_many_joins",
                                                                 "too_many_new_rooms",
                                                                 "too_many_connections",
                                                                 "too_many_messages",
                                                                 "too_slow",
                                                                 "too_many_rooms",
                                                                 "too_many_own_rooms",
                                                                 "no_memory",
                                                                 "no_disk_space",
                                                                 "unreadable_room",
                                                                 "unknown_name",
                                                                 "foreign_page",
                                                                 "no_websocket",
                                                                 "host_only",
                                                                 "owner_only",
                                                                 "no_longer_host",
                                                                 "yourself",
                                                                 "target_is_owner",
                                                                 "target_is_operator",
                                                                 "cannot_stand_in",
                                                                 "not_yours_to_lift",
                                                                 "too_many_restrictions",
                                                                 "fixed_options",
                                                                 "main_has_no_password",
                                                                 "color_taken",
                                                                 "game_in_progress",
                                                                 "board_too_large",
                                                                 "logic_impossible",
                                                                 "still_generating",
                                                                 "not_generating",
                                                                 "not_yours_to_cancel",
                                                                 "not_resumable",
                                                                 "not_yours_to_resume",
                                                                 "unreadable_game",
                                                                 "hint_pending",
                                                                 "replay_pending",
                                                                 "password_pending",
                                                                 "not_a_race",
                                                                 "race_not_started",
                                                                 "race_started",
                                                                 "race_over",
                                                                 "not_in_race",
                                                                 "nobody_to_race",
                                                                 "no_such_team",
                                                                 "no_hints_in_mode",
                                                                 "hints_off",
                                                                 "not_in_progress",
                                                                 "no_hint_here",
                                                                 "not_over"});
  static_assert(names.size() == static_cast<std::size_t>(Reason::not_over) + 1);
  static constexpr std::optional<Reason> fallback = Reason::unknown;
};

template <>
struct EnumNames<ModerationAction> {
  static constexpr auto names =
      std::to_array<std::string_view>({"unknown", "kicked", "banned", "muted", "unmuted", "made_host"});
  static constexpr std::optional<ModerationAction> fallback = ModerationAction::unknown;
};

template <>
struct EnumNames<Scope> {
  static constexpr auto names = std::to_array<std::string_view>({"newcomers", "address", "proxy"});
  static constexpr std::optional<Scope> fallback = Scope::address;
};

template <>
struct EnumNames<Phase> {
  static constexpr auto names = std::to_array<std::string_view>({"generating", "ready", "playing", "won", "lost"});
  static constexpr std::optional<Phase> fallback{};
};

template <>
struct EnumNames<HintAdvice> {
  static constexpr auto names = std::to_array<std::string_view>({"safe", "mine", "guess"});
  static constexpr std::optional<HintAdvice> fallback{};
};

template <>
struct EnumNames<HintReason> {
  static constexpr auto names = std::to_array<std::string_view>(
      {"number_satisfied", "number_needs_all", "overlap", "combination", "mine_total", "best_odds"});
  static constexpr std::optional<HintReason> fallback = HintReason::combination;
};

template <>
struct EnumNames<NoticeTopic> {
  static constexpr auto names = std::to_array<std::string_view>(
      {"announcement", "generation_failed", "generation_cancelled", "not_saved", "unreadable_save"});
  static constexpr std::optional<NoticeTopic> fallback = NoticeTopic::announcement;
};

template <>
struct EnumNames<Unranked> {
  static constexpr auto names = std::to_array<std::string_view>(
      {"unknown", "mine_hit", "hints", "bots", "paused", "custom", "practice", "daily", "mode"});
  static constexpr std::optional<Unranked> fallback = Unranked::unknown;
};

template <>
struct EnumNames<Mode> {
  static constexpr auto names = std::apply([](const auto&... modes) { return std::array{modes.name...}; }, mode_table);
  static constexpr std::optional<Mode> fallback = Mode::unknown;
};

template <>
struct EnumNames<Logic> {
  static constexpr auto names = logic_names;
  static constexpr std::optional<Logic> fallback = Logic::normal;
};

template <>
struct EnumNames<RaceStage> {
  static constexpr auto names =
      std::to_array<std::string_view>({"none", "gathering", "countdown", "running", "finished"});
  static constexpr std::optional<RaceStage> fallback = RaceStage::running;
};

template <>
struct EnumNames<Consequence::Kind> {
  static constexpr auto names =
      std::to_array<std::string_view>({"satisfied", "needs_all", "too_many", "too_few", "crowds", "starves"});
  static constexpr std::optional<Consequence::Kind> fallback{};
};

template <typename Enum>
constexpr std::string_view enum_name(Enum value) {
  const auto index = static_cast<std::size_t>(value);
  return index < EnumNames<Enum>::names.size() ? EnumNames<Enum>::names[index] : "unknown";
}

}  // namespace isosweep::proto
