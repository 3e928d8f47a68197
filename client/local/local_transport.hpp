#pragma once

#include "client/local/local_layouts.hpp"
#include "client/local/local_loop.hpp"
#include "client/session/transport.hpp"
#include "client/storage/storage.hpp"

namespace isosweep::local {

// Rooms that run in this program, for boards of up to max_local_tiles. Only an address's room counts, and any room is
// made at its first join. They run while one of their sockets is polled, and are read back from the storage for each
// visit.
class LocalTransport final : public session::Transport {
 public:
  // `storage` is null where it is forbidden; the player is then told that nothing is saved.
  explicit LocalTransport(std::shared_ptr<storage::Storage> storage, BackgroundGenerator background = {},
                          Clocks clocks = {});
  ~LocalTransport() override;

  std::unique_ptr<session::WebSocket> open(const session::Address& address, session::Clock::duration timeout) override;
  // Fails: there is no list of rooms.
  std::unique_ptr<session::HttpGet> get(const session::Address& address, const session::HttpQuery& query,
                                        session::Clock::duration timeout) override;

 private:
  struct Rooms;
  class Socket;

  std::unique_ptr<Rooms> rooms_;
};

}  // namespace isosweep::local
