#pragma once

#include "server/replication/pending_request.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/runtime/tasks.hpp"
#include "server/store/game_records.hpp"

namespace isosweep::server {

struct ReplayFile {
  std::string bytes;
  SharedQuota::Holding memory;
};

struct Download {
  PendingRequest request;
  GameId game = 0;
  std::shared_ptr<const ReplayFile> file{};  // null while it is being built
  std::size_t sent = 0;
};

// Builds replay files off the room's thread, and sends them in parts as fast as the client reads. A file counts against
// the memory of whoever asked for it first, from before it is built, and all who download it meanwhile share it.
class ReplayExporter {
 public:
  ReplayExporter(store::Store& store, WorkerPool& workers, SharedQuota& memory)
      : store_(store), workers_(workers), memory_(memory) {}

  // The request's sender is present. For a race, a `team` of 0 is the sender's own, or else the best.
  void start_download(Tasks& tasks, const PendingRequest& request, store::RoomKey room, GameId game, int team);
  // Sends the next part, if there is one. Call it whenever the connection has drained.
  static void continue_download(Subscriber& client);

 private:
  using FileOrError = std::variant<std::shared_ptr<const ReplayFile>, proto::Error>;

  FileOrError file_of(store::GameKey key, GameId game, const std::string& address);
  FileOrError build_file(store::GameKey key, GameId game, const std::string& address);

  store::Store& store_;
  WorkerPool& workers_;
  SharedQuota& memory_;
  std::mutex mutex_;
  std::map<store::GameKey, std::weak_ptr<const ReplayFile>> files_;
};

}  // namespace isosweep::server
