#include "server/replication/replay_exporter.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/formats/replay_file.hpp"
#include "proto/codec.hpp"
#include "server/runtime/refusals.hpp"
#include "server/store/race_records.hpp"

namespace isosweep::server {
namespace {

// Below the backlog limit even as Base64, so that a download holds back no update.
constexpr std::size_t replay_part_bytes = 11 * 1024;

proto::Error no_finished_game(GameId game, bool of_a_team) {
  return {proto::ErrorCode::no_such_game,
          fmt::format("This room keeps no finished game {}{}.", game, of_a_team ? " of that team" : "")};
}

}  // namespace

ReplayExporter::FileOrError ReplayExporter::build_file(store::GameKey key, GameId game, const std::string& address) {
  try {
    std::optional<SharedQuota::Holding> memory;
    std::optional<game::Replay> replay;
    store_.read([&](store::Database& database) {
      memory = memory_.take(address, store::replay_memory(database, key));
      if (memory) replay = store::load_replay(database, key, max_replay_commands);
    });
    if (!memory) {
      return refusals::out_of_memory("that replay");
    }
    if (!replay) return no_finished_game(game, key < 0);
    std::string bytes = formats::write_replay(*replay);
    replay.reset();
    bytes.shrink_to_fit();
    memory->resize(bytes.capacity());
    return std::make_shared<const ReplayFile>(ReplayFile{std::move(bytes), std::move(*memory)});
  } catch (const std::runtime_error& error) {
    return refusals::not_allowed(proto::Reason::unreadable_game,
                                 fmt::format("Game {} cannot be exported: {}", game, error.what()));
  }
}

ReplayExporter::FileOrError ReplayExporter::file_of(store::GameKey key, GameId game, const std::string& address) {
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(files_, [](const auto& entry) { return entry.second.expired(); });
    if (auto file = files_[key].lock()) return file;
  }
  FileOrError outcome = build_file(key, game, address);
  if (const auto* file = std::get_if<0>(&outcome)) {
    const std::scoped_lock lock(mutex_);
    if (auto built_meanwhile = files_[key].lock()) return built_meanwhile;
    files_[key] = *file;
  }
  return outcome;
}

void ReplayExporter::start_download(Tasks& tasks, const PendingRequest& request, store::RoomKey room, GameId game,
                                    int team) {
  Subscriber& client = *request.sender();
  if (client.download)
    return request.refuse(refusals::busy(proto::Reason::replay_pending, "Your last replay is still being sent."));
  const auto job = [this, room, game, team, player = client.info.id, address = client.channel->address()] {
    std::optional<store::GameKey> key;
    store_.read([&](store::Database& database) {
      key = store::replay_key(database, store::game_key(room, game), team, player);
    });
    return key ? file_of(*key, game, address) : FileOrError(no_finished_game(game, false));
  };
  const auto done = [request, game](FileOrError outcome) {
    const auto asker = request.sender();
    if (!asker) return;
    asker->download = nullptr;
    if (const auto* error = std::get_if<proto::Error>(&outcome)) return request.refuse(*error);
    asker->download = std::make_shared<Download>(Download{request, game, std::get<0>(std::move(outcome))});
    continue_download(*asker);
  };
  tasks.work(workers_, client.channel->requester(), job, done, [request](const proto::Error& error) {
    if (const auto asker = request.sender()) asker->download = nullptr;
    request.refuse(error);
  });
  client.download = std::make_shared<Download>(Download{request, game});
}

void ReplayExporter::continue_download(Subscriber& client) {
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

}  // namespace isosweep::server
