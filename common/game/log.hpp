#pragma once

#include <chrono>
#include <string>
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
  // These are an expedition's. A sector is named by any of its tiles.
  land = 7,     // spends a landing on opening that tile
  goal = 8,     // makes that sector's site the team's goal
  no_goal = 9,  // the team then has none
  pin = 10,     // leaves a note on that tile
  unpin = 11,
  name = 12,  // names the monument in that sector, or with no text takes its name away
  // These are for Lanterns. The first three have no tile.
  sit = 13,    // takes a place at the table, or comes back to it
  away = 14,   // is dealt no numbers until then
  leave = 15,  // gives up the place, and all its numbers become public
  show = 16,   // makes that number public; by `nobody` if an ask went unanswered
  ask = 17,    // asks that number's holder to look there
};
inline constexpr int action_count = static_cast<int>(Action::ask) + 1;

constexpr bool is_island_action(Action action) { return action >= Action::land && action <= Action::name; }
constexpr bool is_table_action(Action action) { return action >= Action::sit; }
constexpr bool has_text(Action action) { return action == Action::pin || action == Action::name; }
inline constexpr std::size_t max_text_bytes = 320;

// The tile is on the board. A reveal by `nobody` opens a board at its start, or is an expedition's landing.
struct Command {
  Action action = Action::reveal;
  PlayerId player = nobody;
  TilePos tile;
  PlayerId from = nobody;  // whom the player inherits from
  bool by_bot = false;     // on an island, where a bot's move frees nobody
  std::string text{};      // empty once its author has been banned or forgotten

  friend bool operator==(const Command&, const Command&) = default;
};

// A reveal, a chord, or the placing or lifting of a flag, by a player.
inline bool is_click(const Command& command) { return command.player != nobody && command.action < Action::hint; }

// A step without commands only carries floods on.
struct Step {
  TimePoint time{};  // on the game's own clock, where only differences mean anything
  std::vector<Command> commands{};
  std::chrono::seconds freeze{};  // the cost of a mine hit; a room may change it in mid-game

  friend bool operator==(const Step&, const Step&) = default;
};

}  // namespace isosweep::game
