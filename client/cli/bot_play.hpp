#pragma once

#include <filesystem>
#include <string>

#include "client/session/connection.hpp"

namespace isosweep::cli {

struct BoardLaunch {
  std::string file{};
  session::ConnectionOptions connection{};
  std::filesystem::path ca_file{};
  int lives = Rules{}.lives;
};

// Starts the file's board in the room, says where it is, and leaves it for people to play.
void launch_board(BoardLaunch launch);

}  // namespace isosweep::cli
