#pragma once

#include <optional>
#include <string>

#include "client/screens/context.hpp"
#include "common/board/rules.hpp"

// What a form asks for, and which of those wishes go together.
namespace isosweep::screens {

enum class Guesses : std::uint8_t { never, if_unavoidable, allowed };

struct GameKind {
  Mode mode = Mode::classic;
  Logic logic = Logic::normal;
  bool daily = false;
  Guesses guesses = Guesses::never;
};

struct BoardChoice {
  std::optional<BoardSize> size{};  // nothing while it is not known
  int mines = 0;
  bool file = false;
  bool unlimited_lives = false;
};

// Whether such a game is promised to need no guess, and so has a level.
bool is_no_guess(GameKind kind, const BoardChoice& board);

// Each says why no server has that on this board; empty if nothing is wrong.
std::string mode_problem(const Context& context, GameKind kind, const BoardChoice& board);
std::string level_problem(const Context& context, GameKind kind, const BoardChoice& board);
// The first of the two.
std::string kind_problem(const Context& context, GameKind kind, const BoardChoice& board);

}  // namespace isosweep::screens
