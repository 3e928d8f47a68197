#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

namespace isosweep {

// Saved games and replays hold these values, but for `unknown`, which is what a mode from a later server reads as.
enum class Mode : std::uint8_t { classic = 0, expedition = 1, race = 2, lanterns = 3, unknown = 255 };

// What a mode allows. Code asks for one of these, and not for which mode is on.
struct ModeTraits {
  std::string_view name{};  // on the wire, and in the keys of strings
  // The board is cleared in sectors, which are credited to players.
  bool sectors = false;
  // Only tiles that touch a number can be played. So the board is generated beforehand and opens by itself, and must
  // need neither a guess nor the mine total.
  bool reach = false;
  // Mines cost lives. Otherwise they cost a freeze that grows, and that newcomers at the same address inherit.
  bool can_lose = true;
  bool unlimited_lives = true;  // may be chosen
  // Each team plays a board of its own, and the host starts them all together.
  bool teams = false;
  // Each number is dealt to one player, and hidden from the others.
  bool lanterns = false;
  bool hints = true;
  bool ranked = false;  // a win can set a best time
  int max_tiles = std::numeric_limits<int>::max();
};

// In the order of Mode.
inline constexpr std::array mode_table{
    ModeTraits{.name = "classic", .ranked = true},
    ModeTraits{.name = "expedition", .sectors = true, .reach = true, .can_lose = false},
    ModeTraits{.name = "race", .unlimited_lives = false, .teams = true, .hints = false, .max_tiles = 10'000},
    ModeTraits{.name = "lanterns", .lanterns = true, .ranked = true, .max_tiles = 10'000},
};

inline constexpr ModeTraits unknown_mode{.name = "unknown", .hints = false};

constexpr const ModeTraits& traits_of(Mode mode) {
  return mode == Mode::unknown ? unknown_mode : mode_table.at(static_cast<std::size_t>(mode));
}

// Whether no player makes the first click.
constexpr bool opens_by_itself(Mode mode) { return traits_of(mode).reach || traits_of(mode).teams; }

}  // namespace isosweep
