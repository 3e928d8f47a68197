#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "client/platform/child_process.hpp"
#include "client/screens/menu/destination.hpp"

namespace isosweep::screens {

// The real server, running beside the client for as long as this object lives. Hosted and solo games have a data
// folder each, so that hosting never opens a solo game to others.
class LocalServer {
 public:
  // Throws std::system_error.
  LocalServer(ServerKind kind, const std::filesystem::path& program, const std::filesystem::path& data_folder);

  // Where it is, once it listens. Never blocks.
  std::optional<Destination> poll();
  [[nodiscard]] bool failed() const { return !process_; }
  [[nodiscard]] const std::filesystem::path& log_file() const { return command_.error_log; }
  // The last line of the log, which says why it failed.
  [[nodiscard]] std::string last_words() const;

 private:
  void start();

  ServerKind kind_;
  platform::Command command_;
  std::unique_ptr<platform::ChildProcess> process_;
  std::string output_;
  bool any_port_;
};

}  // namespace isosweep::screens
