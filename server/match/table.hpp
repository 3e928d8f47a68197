#pragma once

#include "server/match/race/race.hpp"

namespace isosweep::server {

// What a room plays. In a race, `game` is the board that nobody plays, and gives only the id and the rules.
struct Table {
  Table() = default;
  Table(store::RoomKey room, store::GameRecord record, SharedQuota::Holding memory)
      : race(record.rules.mode == Mode::race ? std::make_unique<Race>(room, record) : nullptr),
        game(std::make_unique<LiveGame>(room, std::move(record), std::move(memory))) {}

  std::unique_ptr<Race> race;
  std::unique_ptr<LiveGame> game;
};

}  // namespace isosweep::server
