#pragma once

#include <filesystem>
#include <string>

#include "client/bots/bot.hpp"
#include "client/session/connection.hpp"

namespace isosweep::cli {

// Each bot takes a thread and four file descriptors, of the 1,024 that a process usually has.
inline constexpr int max_bots = 200;

struct BotTeam {
  session::ConnectionOptions connection{};
  std::filesystem::path ca_file{};
  std::string name = "Bot";
  int count = 1;
  bots::BotHabits habits{};
  int games = 0;    // 0 is no limit
  int seconds = 0;  // likewise
};

// Plays until a limit is reached or the process is interrupted, and prints each game's end. Throws if a bot cannot
// join, or once all have been sent away.
void run_bots(const BotTeam& team);

}  // namespace isosweep::cli
