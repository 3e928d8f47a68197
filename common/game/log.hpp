#pragma once

#include <chrono>
#include <vector>

#include "common/board/play.hpp"
#include "common/board/rules.hpp"

// A game is a pure function of its rules, its layout and its steps.
namespace isosweep::game {

using TimePoint = std::chrono::sys_time<std::chrono::milliseconds>;

// Saved games hold these values.
enum class Action : std::uint8_t {
  reveal = 0,
  chord = 1,
  flag = 2,
  unflag = 3,
  hint = 4,     // is counted, and blemishes an expedition's sector
  inherit = 5,  // in an expedition, takes on another player's freeze and recent hits
  resign = 6,   // the server ends a team's race as lost
};

// The tile is on the board. A reveal by `nobody` opens a board at its start, or is an expedition's landing.
struct Command {
  Action action = Action::reveal;
  PlayerId player = nobody;
  TilePos tile;
  PlayerId from = nobody;  // whom the player inherits from

  friend bool operator==(const Command&, const Command&) = default;
};

// A step without commands only carries floods on.
struct Step {
  TimePoint time{};  // on the game's own clock, where only differences mean anything
  std::vector<Command> commands{};
  std::chrono::seconds freeze{};  // the cost of a mine hit; a room may change it in mid-game

  friend bool operator==(const Step&, const Step&) = default;
};

}  // namespace isosweep::game
