#pragma once

namespace CLI {
class App;
}

// The commands that join a server. They report a failure by throwing std::runtime_error with one line.
namespace isosweep::cli {

void add_bot_command(CLI::App& app);
void add_play_command(CLI::App& app);

}  // namespace isosweep::cli
