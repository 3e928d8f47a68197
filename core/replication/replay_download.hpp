#pragma once

#include "core/journal/journal.hpp"
#include "core/replication/pending_request.hpp"
#include "core/runtime/tasks.hpp"

namespace isosweep::core {

struct Download {
  PendingRequest request;
  GameId game = 0;
  std::shared_ptr<const ReplayFile> file{};  // null while it is being built
  std::size_t sent = 0;
};

// Has a job build the file, and sends it in parts as fast as the client reads. The request's sender is present.
void start_download(Tasks& tasks, Executor& executor, const std::shared_ptr<const Archive>& archive,
                    const PendingRequest& request, GameId game, int team);
// Sends the next part, if there is one. Call it whenever the connection has drained.
void continue_download(Subscriber& client);

}  // namespace isosweep::core
