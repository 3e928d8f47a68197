#pragma once

#include <atomic>
#include <list>
#include <thread>

#include "server/admin/admin_console.hpp"
#include "server/platform/local_channel.hpp"

namespace isosweep::server_net {

// Answers admin commands, each on a thread of its own, so that a backup's slow reader delays nothing.
class AdminServer {
 public:
  // Throws std::system_error.
  AdminServer(const server::AdminConsole& console, const std::filesystem::path& data_folder);
  AdminServer(const AdminServer&) = delete;
  AdminServer& operator=(const AdminServer&) = delete;

  // Takes no more commands. Those under way are cut off when this ends.
  void close() { acceptor_.request_stop(); }

 private:
  struct Exchange {
    std::unique_ptr<server_platform::LocalStream> stream{};
    std::atomic<bool> over = false;
    std::jthread thread{};
  };

  void accept_commands(const std::stop_token& stop);
  void start_exchange(std::unique_ptr<server_platform::LocalStream> stream);
  void answer(server_platform::LocalStream& stream, const std::stop_token& stop);

  const server::AdminConsole& console_;
  std::unique_ptr<server_platform::LocalListener> listener_;
  std::list<Exchange> exchanges_;
  std::jthread acceptor_;
};

}  // namespace isosweep::server_net
