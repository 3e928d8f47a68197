#pragma once

#include "tests/bench/players/player.hpp"

// Each scenario prints its figures as a line of JSON, and throws if it cannot be carried out.
namespace isosweep::bench {

struct Options {
  int port = 0;
  int pid = 0;
  int baseline = 0;
  int rooms = 1;
  int players = 8;  // in each room
  int side = max_board_side;
  int warm_up = 2;  // seconds
  int seconds = 10;
  int rounds = 200;
  int deed = 0;
  int expedition = 0;
};

// Players on the fixed schedule.
void play_together(Stage& stage, const Options& options);
void play_apart(Stage& stage, const Options& options);
void flood(Stage& stage, const Options& options);
void beside_a_household(Stage& stage, const Options& options);
void soak(Stage& stage, const Options& options);

// One thing at a time.
void sit_idle(Stage& stage, const Options& options);
void join_and_move(Stage& stage, const Options& options);
void join_as_people(Stage& stage, const Options& options);
void move_with_lanterns(Stage& stage, const Options& options);
void play_half(Stage& stage, const Options& options);
void view_half(Stage& stage, const Options& options);
void return_to_half(Stage& stage, const Options& options);

}  // namespace isosweep::bench
