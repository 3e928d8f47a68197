#include "core/replication/replay_download.hpp"

#include <fmt/format.h>

#include "proto/codec.hpp"

namespace isosweep::core {
namespace {

// Below the backlog limit even as Base64, so that a download holds back no update.
constexpr std::size_t replay_part_bytes = 11 * 1024;

}  // namespace

void start_download(Tasks& tasks, Executor& executor, const std::shared_ptr<const Archive>& archive,
                    const PendingRequest& request, GameId game, int team) {
  Subscriber& client = *request.sender();
  if (client.download)
    return request.refuse(refusals::busy(proto::Reason::replay_pending, "Your last replay is still being sent."));
  const auto job = [archive, game, team, player = client.info.id,
                    address = client.channel->address()]() -> Archive::FileOrError {
    try {
      return archive->replay_file(game, team, player, address);
    } catch (const std::runtime_error& error) {
      return refusals::not_allowed(proto::Reason::unreadable_game,
                                   fmt::format("Game {} cannot be exported: {}", game, error.what()));
    }
  };
  const auto done = [request, game](Archive::FileOrError outcome) {
    const auto asker = request.sender();
    if (!asker) return;
    asker->download = nullptr;
    if (const auto* error = std::get_if<proto::Error>(&outcome)) return request.refuse(*error);
    asker->download = std::make_shared<Download>(Download{request, game, std::get<0>(std::move(outcome))});
    continue_download(*asker);
  };
  tasks.work(executor, client.channel->requester(), job, done, done);
  client.download = std::make_shared<Download>(Download{request, game});
}

void continue_download(Subscriber& client) {
  Download* download = client.download.get();
  if (!download || !download->file) return;
  const std::string& bytes = download->file->bytes;
  const proto::ReplayPart part{download->game, static_cast<std::int64_t>(download->sent),
                               static_cast<std::int64_t>(bytes.size()),
                               bytes.substr(download->sent, replay_part_bytes)};
  client.channel->send(proto::encode(part));
  download->sent += part.data.size();
  if (download->sent < bytes.size()) return client.channel->await_drain();
  download->request.accept();
  client.download = nullptr;
}

}  // namespace isosweep::core
