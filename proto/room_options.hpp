#pragma once

#include <optional>
#include <string_view>
#include <type_traits>

#include "proto/limits.hpp"

// A room's options. Messages, the database, local saves, the log and the menu's switches all follow from this file.
namespace isosweep::proto {

template <template <typename> typename Holder>
struct RoomOptionSet {
  Holder<bool> listed{};
  Holder<bool> hints{};
  Holder<int> freeze_seconds{};
  Holder<bool> invited_only{};
  Holder<int> series_points{};  // that win a series of races; 0 for none
  Holder<int> mine_seconds{};   // what a mine costs in a race, in place of a life; 0 for a life
  Holder<bool> watch_live{};    // racers who are done may watch the others

  friend bool operator==(const RoomOptionSet&, const RoomOptionSet&) = default;
};

template <typename Value>
struct RoomOption {
  std::string_view name{};  // on the wire, as a column of `rooms`, and in the keys of strings
  Value usual{};
  int most = 1;
  bool for_solo = false;   // it matters to someone who plays alone
  bool for_owner = false;  // a stand-in cannot set it
  bool for_race = false;
};

// Calls `visit` for each option, with its member of each of the sets.
constexpr void for_each_room_option(const auto& visit, auto&... sets) {
  visit(RoomOption<bool>{.name = "listed", .usual = true}, sets.listed...);
  visit(RoomOption<bool>{.name = "hints", .usual = true, .for_solo = true}, sets.hints...);
  visit(RoomOption<int>{.name = "freeze_seconds", .most = max_freeze_seconds}, sets.freeze_seconds...);
  visit(RoomOption<bool>{.name = "invited_only", .for_owner = true}, sets.invited_only...);
  visit(RoomOption<int>{.name = "series_points", .most = max_series_points, .for_race = true}, sets.series_points...);
  visit(RoomOption<int>{.name = "mine_seconds", .most = max_freeze_seconds, .for_race = true}, sets.mine_seconds...);
  visit(RoomOption<bool>{.name = "watch_live", .for_race = true}, sets.watch_live...);
}

// A change: what is absent stays as it is.
using RoomOptions = RoomOptionSet<std::optional>;
// Those in force.
using RoomOptionValues = RoomOptionSet<std::type_identity_t>;

inline constexpr RoomOptionValues usual_room_options = [] {
  RoomOptionValues values;
  for_each_room_option([](const auto& option, auto& value) { value = option.usual; }, values);
  return values;
}();

constexpr RoomOptionValues changed(RoomOptionValues values, const RoomOptions& change) {
  for_each_room_option([](const auto& /*option*/, auto& value, const auto& given) { value = given.value_or(value); },
                       values, change);
  return values;
}

}  // namespace isosweep::proto
