#pragma once

#include <cstdint>
#include <string_view>

#include "common/board/geometry.hpp"

namespace isosweep {

inline constexpr int max_lives = 1'000'000;

// What a game is: one value from the request for it, through the store, to its replay. It never changes once the game
// has begun. The defaults are the protocol's.
struct Rules {
  BoardSize size{16, 16};
  int mines = 40;
  int lives = 3;  // 0 is unlimited
  bool no_guess = true;
  bool given_layout = false;

  [[nodiscard]] int safe_tiles() const { return size.tiles() - mines; }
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
};

// Calls visit(RuleField, member) for each rule besides the size and the mines. The codec, the store and replay files
// all work from this list, in this order, so a new rule goes at its end.
void for_each_rule(auto& rules, auto&& visit) {
  visit(RuleField{"lives", RuleScope::chosen, max_lives}, rules.lives);
  visit(RuleField{"no_guess", RuleScope::reported}, rules.no_guess);
  visit(RuleField{"given_layout", RuleScope::saved}, rules.given_layout);
}

}  // namespace isosweep
