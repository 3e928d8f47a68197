#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace isosweep::desktop {

struct Command {
  std::filesystem::path program{};
  std::vector<std::string> arguments{};
  std::vector<std::string> hidden_variables{};  // left out of the environment
  std::filesystem::path error_log{};            // receives the standard error, from its beginning
};

// A program that ends with this one, even if this one crashes. Start it from the main thread.
class ChildProcess {
 public:
  // Throws std::system_error.
  explicit ChildProcess(const Command& command);
  // Asks the program to stop and waits for it; kills it if that takes more than 12 seconds.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // What the program has printed since the last call. Never blocks.
  std::string read_output();
  bool running();

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace isosweep::desktop
