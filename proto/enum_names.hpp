#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <tuple>

#include "common/board/landscape.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::proto {

// The enums that the rules declare.
constexpr std::string_view wire_names(Phase) { return "generating, ready, playing, won, lost"; }
constexpr std::string_view wire_names(SiteKind) { return "lighthouse, camp, ruin"; }
constexpr std::string_view wire_names(HintAdvice) { return "safe, mine, guess"; }
constexpr std::string_view wire_names(HintReason) {
  return "number_satisfied, number_needs_all, overlap, combination, mine_total, best_odds";
}
constexpr std::string_view wire_names(Consequence::Kind) {
  return "satisfied, needs_all, too_many, too_few, crowds, starves";
}

// The wire names of an enum's values, in order.
template <typename Enum>
struct EnumNames {
  static constexpr std::string_view list = wire_names(Enum{});
  static constexpr std::size_t count = std::count(list.begin(), list.end(), ',') + 1;
  static constexpr auto names = [] {
    std::array<std::string_view, count> split{};
    std::size_t end = 0;
    for (std::string_view& name : split) {
      const std::size_t start = list.find_first_not_of(", ", end);
      end = list.find_first_of(", ", start);
      name = list.substr(start, end - start);
    }
    return split;
  }();
};

template <>
struct EnumNames<Mode> {
  static constexpr auto names = std::apply([](const auto&... modes) { return std::array{modes.name...}; }, mode_table);
};

template <>
struct EnumNames<Logic> {
  static constexpr auto names = logic_names;
};

template <typename Enum>
  requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
  const auto index = static_cast<std::size_t>(value);
  return index < EnumNames<Enum>::names.size() ? EnumNames<Enum>::names[index] : "unknown";
}

}  // namespace isosweep::proto
