#pragma once

#include <string>

#include "client/net/connection.hpp"

namespace isosweep::cli {

struct BoardLaunch {
  std::string file{};
  net::ConnectionOptions connection{};
  int lives = proto::Settings{}.lives;
};

// Starts the file's board in the room, says where it is, and leaves it for people to play.
void launch_board(BoardLaunch launch);

}  // namespace isosweep::cli
