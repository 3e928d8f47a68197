#pragma once

#include "server/replication/pending_request.hpp"
#include "server/runtime/quota.hpp"
#include "server/runtime/tasks.hpp"
#include "server/store/game_records.hpp"

namespace isosweep::server {

struct Download {
  PendingRequest request;
  GameId game = 0;
  std::string file{};  // empty while it is being built
  std::size_t sent = 0;
  Quota::Share memory{};
};

// Builds replay files off the room's thread, and sends them in parts as fast as the client reads.
class ReplayExporter {
 public:
  ReplayExporter(store::Store& store, WorkerPool& workers, Quota& memory)
      : store_(store), workers_(workers), memory_(memory) {}

  // The request's sender is present.
  void start_download(Tasks& tasks, const PendingRequest& request, store::RoomKey room, GameId game) const;
  // Sends the next part, if there is one. Call it whenever the connection has drained.
  static void continue_download(Subscriber& client);

 private:
  store::Store& store_;
  WorkerPool& workers_;
  Quota& memory_;
};

}  // namespace isosweep::server
