#pragma once

#include <map>

#include "common/game/replay.hpp"
#include "core/journal/dirty_state.hpp"
#include "core/journal/errors.hpp"

// What is kept of a game, wherever it is kept.
namespace isosweep::core {

using Team = std::map<PlayerId, game::ReplayPlayer>;

// What a player who has been forgotten is called in the games that they shared.
inline constexpr std::string_view anonymous_name = "Anonymous";

struct ClockRecord {
  game::TimePoint time{};               // on the game's own clock
  std::chrono::milliseconds stopped{};  // in all, since the first reveal
  game::TimePoint saved_at{};           // the real time of this reading
};

// A player of a mode with teams.
struct Racer {
  int team = 0;  // 0 is none
  std::string name{};
  int wins = 0;
  game::TimePoint raced_at{};  // the real time of their latest start
  bool left_out = false;       // they were here to play in the last race, and had no team
  int points = 0;              // in the series
  bool champion = false;       // they have won it, so the next race begins another
  bool ready = false;

  friend bool operator==(const Racer&, const Racer&) = default;
};

using Racers = std::map<PlayerId, Racer>;

// A game. Where teams play, this has the layout, the clock and the status of the whole, and no steps of its own.
struct GameRecord {
  GameId id = 0;
  Rules rules{};
  PlayerId asked_by = nobody;
  game::SharedLayout layout{};  // null until it has been made, or if it was left in the store
  int bbbv = 0;                 // 0 until the layout has been made
  game::Snapshot snapshot{};
  game::StoredChunks stored{};  // those that the snapshot lacks
  Team team{};
  std::map<PlayerId, int> colors{};  // of the team
  std::optional<TilePos> start{};    // where a given layout opens by itself
  ClockRecord clock{};
  std::string address{};                        // of whoever asked for it
  bool practice = false;                        // its mines have been seen before
  std::map<PlayerId, std::string> addresses{};  // the latest of each player who has recent mine hits
  DirtyState dirty{};                           // what the snapshot has beyond the last checkpoint
  std::vector<PlayerTile> recent_hints{};       // only of a game that is loaded to be played
  Racers racers{};
  std::vector<GameRecord> team_boards{};  // of the teams that have started
  int team_number = 0;                    // of one of those
};

// How far a player had seen a room's game when they left, which tells what is news to them when they return.
struct Departure {
  GameId game = 0;
  game::TimePoint last_step{};  // on that game's clock
};

void apply_changes(game::Snapshot& snapshot, const game::Changes& changes);
// Plays the steps that a game in progress has in its log beyond its last checkpoint. Throws Damaged if they do not fit
// it.
void catch_up(GameRecord& record, const std::vector<game::Step>& steps);

// A best time's list of names, with that one made anonymous.
std::string without_name(const std::string& team_label, const std::string& name);

// Who revealed most tiles, bots aside; of equals, the one with the lower id. Nobody if only bots have moved.
PlayerId who_played_most(const GameRecord& record);

}  // namespace isosweep::core
