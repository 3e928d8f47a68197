#include "server/replication/replay_exporter.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/formats/replay_file.hpp"
#include "proto/codec.hpp"
#include "server/runtime/refusals.hpp"

namespace isosweep::server {
namespace {

// Below the backlog limit even as Base64, so that a download holds back no update.
constexpr std::size_t replay_part_bytes = 11 * 1024;

std::variant<std::string, proto::Error> export_replay(store::Store& store, store::RoomKey room, GameId game) {
  try {
    std::optional<game::Replay> replay;
    store.read([&](store::Database& database) {
      replay = store::load_replay(database, store::game_key(room, game), max_replay_commands);
    });
    if (replay) return formats::write_replay(*replay);
    return proto::Error{proto::ErrorCode::no_such_game, fmt::format("This room keeps no finished game {}.", game)};
  } catch (const std::runtime_error& error) {
    return refusals::not_allowed(fmt::format("Game {} cannot be exported: {}", game, error.what()));
  }
}

}  // namespace

void ReplayExporter::start_download(Tasks& tasks, const PendingRequest& request, store::RoomKey room,
                                    GameId game) const {
  Subscriber& client = *request.sender();
  if (client.download) return request.refuse({proto::ErrorCode::busy, "Your last replay is still being sent."});
  const auto job = [&store = store_, room, game] { return export_replay(store, room, game); };
  const auto done = [&quota = memory_, request, game](std::variant<std::string, proto::Error> outcome) {
    const auto asker = request.sender();
    if (!asker) return;
    asker->download = nullptr;
    auto* file = std::get_if<std::string>(&outcome);
    if (!file) return request.refuse(std::get<proto::Error>(outcome));
    auto memory = quota.take(file->size());
    if (!memory) return request.refuse(refusals::out_of_memory());
    asker->download = std::make_shared<Download>(Download{request, game, std::move(*file), 0, std::move(*memory)});
    continue_download(*asker);
  };
  tasks.work(workers_, job, done, [request](const proto::Error& error) {
    if (const auto asker = request.sender()) asker->download = nullptr;
    request.refuse(error);
  });
  client.download = std::make_shared<Download>(Download{request, game});
}

void ReplayExporter::continue_download(Subscriber& client) {
  Download* download = client.download.get();
  if (!download || download->file.empty()) return;
  const proto::ReplayPart part{download->game, static_cast<std::int64_t>(download->sent),
                               static_cast<std::int64_t>(download->file.size()),
                               download->file.substr(download->sent, replay_part_bytes)};
  client.channel->send(proto::encode(part));
  download->sent += part.data.size();
  if (download->sent < download->file.size()) return;
  download->request.accept();
  client.download = nullptr;
}

}  // namespace isosweep::server
