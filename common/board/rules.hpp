#pragma once

#include <cstdint>
#include <string_view>

#include "common/board/geometry.hpp"
#include "common/board/logic.hpp"
#include "common/board/modes.hpp"

namespace isosweep {

inline constexpr int max_lives = 1'000'000;

// An expedition's sectors are squares of this many tiles, counted from the top left.
inline constexpr int sector_side = 16;
// On an island, opening a tile within so many of a frozen teammate's crater frees them.
inline constexpr int helping_reach = 3;
// Every player's history fetches the replay as a game ends, so those of larger boards are left on the server.
inline constexpr int max_tiles_with_replay = 256 * 256;
inline constexpr int max_landscape = 999'999'999;
inline constexpr int max_race_teams = 16;
inline constexpr int max_race_tiles = traits_of(Mode::race).max_tiles;

// What a game is: one value from the request for it, through the store, to its replay. It never changes once the game
// has begun. The defaults are the protocol's.
struct Rules {
  BoardSize size{16, 16};
  int mines = 40;
  int lives = 3;  // 0 is unlimited
  bool no_guess = true;
  bool given_layout = false;
  Mode mode = Mode::classic;
  Logic logic = Logic::normal;
  int daily_date = 0;  // YYYYMMDD, for that day's board
  int landscape = 0;   // the public number that the scenery follows from; 0 in a game from before there was one

  [[nodiscard]] const ModeTraits& traits() const { return traits_of(mode); }
  [[nodiscard]] int safe_tiles() const { return size.tiles() - mines; }
  // Whether it has regions, sites and helping.
  [[nodiscard]] bool is_island() const { return traits().sectors && landscape != 0; }
  // Whether two games are of one kind, whatever they look like.
  [[nodiscard]] bool plays_like(Rules other) const {
    other.landscape = landscape;
    return other == *this;
  }
  friend bool operator==(const Rules&, const Rules&) = default;
};

// How far a rule goes. Each includes those after it.
enum class RuleScope : std::uint8_t {
  chosen,    // a setting, taken as it is given
  reported,  // the server settles it, and tells it in the game object
  saved,     // in the store and in replays
};

struct RuleField {
  std::string_view name;
  RuleScope scope = RuleScope::chosen;
  int most = 1;  // as an integer, from 0
  int first_replay_version = 1;
};

// Calls visit(RuleField, member) for each rule besides the size and the mines. The codec, the store and replay files
// all work from this list, in this order, so a new rule goes at its end.
void for_each_rule(auto& rules, auto&& visit) {
  visit(RuleField{"lives", RuleScope::chosen, max_lives}, rules.lives);
  visit(RuleField{"no_guess", RuleScope::reported}, rules.no_guess);
  visit(RuleField{"given_layout", RuleScope::saved}, rules.given_layout);
  visit(RuleField{"mode", RuleScope::chosen, static_cast<int>(mode_table.size()) - 1, 2}, rules.mode);
  visit(RuleField{"logic", RuleScope::chosen, static_cast<int>(Logic::hard), 2}, rules.logic);
  visit(RuleField{"daily_date", RuleScope::reported, 9999'12'31, 2}, rules.daily_date);
  visit(RuleField{"landscape", RuleScope::reported, max_landscape, 3}, rules.landscape);
}

}  // namespace isosweep
