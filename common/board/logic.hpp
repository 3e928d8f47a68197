#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace isosweep {

// How much reasoning a no-guess board asks for. No level needs the mine total. Saved games hold these values.
enum class Logic : std::uint8_t {
  easy,    // single numbers are enough
  normal,  // one number or two are enough
  hard,    // at some moments only three or more numbers prove anything
};

inline constexpr std::array<std::string_view, 3> logic_names{"easy", "normal", "hard"};

inline constexpr int max_hard_tiles = 10'000;

constexpr std::string_view name_of(Logic logic) { return logic_names[static_cast<std::size_t>(logic)]; }

constexpr std::optional<Logic> find_logic(std::string_view name) {
  for (const Logic logic : {Logic::easy, Logic::normal, Logic::hard}) {
    if (name_of(logic) == name) return logic;
  }
  return std::nullopt;
}

}  // namespace isosweep
