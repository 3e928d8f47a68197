#pragma once

#include <filesystem>
#include <memory>

#include "client/desktop/system/child_process.hpp"
#include "client/session/local_server.hpp"

namespace isosweep::desktop {

// The real server, as a child process. Hosted and solo games have a data folder each, so that hosting never opens a
// solo game to others.
class ChildServer final : public session::LocalServer {
 public:
  // `program` is empty if the server is not installed.
  ChildServer(session::ServerKind kind, const std::filesystem::path& program, const std::filesystem::path& data_folder);

  Progress poll() override;
  std::optional<int> count_players() override;

 private:
  void start();
  Progress await_address();
  // The last line of the log, which says why it failed.
  [[nodiscard]] std::string last_words() const;

  session::ServerKind kind_;
  Command command_;
  std::unique_ptr<ChildProcess> process_;
  std::string output_;
  bool any_port_;
  Progress progress_;
};

}  // namespace isosweep::desktop
