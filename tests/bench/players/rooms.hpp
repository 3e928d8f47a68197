#pragma once

#include <list>
#include <span>

#include "tests/bench/players/player.hpp"

// Filling rooms, playing in them on a schedule, and checking the outcome.
namespace isosweep::bench {

using LoadRooms = std::list<LoadRoom>;

inline constexpr std::chrono::milliseconds move_interval{500};
inline constexpr std::chrono::milliseconds cursor_interval{100};

// The first plan's player creates the room. Returns when everyone has the board.
LoadRoom& fill_room(Stage& stage, LoadRooms& rooms, std::string name, const proto::Settings& settings,
                    std::span<const PlayerPlan> plans);
// Waits for a new player's welcome and tiles.
Player& seat_player(Stage& stage, LoadRoom& room, const PlayerPlan& plan);
// The player leaves, and the one who is returned joins with its token.
Player& rejoin(Stage& stage, LoadRoom& room, const Player& player);
// Waits until the player has an answer to everything. Throws if the server drops it.
void await_answers(Stage& stage, const Player& player);

// Every player's moves and cursor changes, at fixed times that do not wait for the server.
class Schedule {
 public:
  Schedule(Stage& stage, LoadRooms& rooms);
  // Plays on from where the last call stopped, for this long.
  void play(Clock::duration length);
  [[nodiscard]] TimePoint position() const { return position_; }

 private:
  struct Turn {
    Clock::duration offset;  // within a move interval
    Player* player = nullptr;
    void (Player::*act)(TimePoint) = nullptr;
  };

  Stage& stage_;
  std::vector<Turn> turns_;
  std::size_t next_ = 0;
  TimePoint round_;
  TimePoint position_;
};

struct Audit {
  CountsByMode checked{};
  int disagreeing = 0;  // with what the server shows to a new connection
  int dropped = 0;
  int unanswered = 0;  // players still waiting for an answer
};

// For when the players have stopped moving. In a race, one player of each team rejoins.
Audit audit(Stage& stage, LoadRooms& rooms);

}  // namespace isosweep::bench
