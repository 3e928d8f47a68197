#pragma once

#include <cstdint>
#include <string_view>

#include "common/board/geometry.hpp"

namespace isosweep {

inline constexpr int max_lives = 1'000'000;

// What a game is. It never changes once the game has begun.
struct Rules {
  BoardSize size;
  int mines = 0;
  int lives = 0;  // 0 is unlimited
  bool no_guess = false;
  bool given_layout = false;

  [[nodiscard]] int safe_tiles() const { return size.tiles() - mines; }
  friend bool operator==(const Rules&, const Rules&) = default;
};

struct RuleField {
  std::string_view name;
  int most = 1;  // as an integer, from 0
};

// Calls visit(RuleField, member) for each rule besides the size and the mines.
void for_each_rule(auto& rules, auto&& visit) {
  visit(RuleField{"lives", max_lives}, rules.lives);
  visit(RuleField{"no_guess"}, rules.no_guess);
  visit(RuleField{"given_layout"}, rules.given_layout);
}

}  // namespace isosweep
