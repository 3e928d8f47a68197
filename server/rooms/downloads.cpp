#include "server/rooms/downloads.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/formats/replay_file.hpp"
#include "proto/codec.hpp"
#include "server/rooms/refusals.hpp"

namespace isosweep::rooms {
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

void start_download(Tasks& tasks, Broadcaster& broadcaster, Member& member, const Ticket& ticket, store::RoomKey room,
                    GameId game) {
  if (member.download) return ticket.refuse({proto::ErrorCode::busy, "Your last replay is still being sent."});
  Services& services = tasks.services();
  const auto job = [&store = services.store, room, game] { return export_replay(store, room, game); };
  const auto done = [&services, &broadcaster, ticket, game](std::variant<std::string, proto::Error> outcome) {
    const auto asker = ticket.member();
    if (!asker) return;
    asker->download = nullptr;
    auto* file = std::get_if<std::string>(&outcome);
    if (!file) return ticket.refuse(std::get<proto::Error>(outcome));
    auto memory = services.board_memory.take(file->size());
    if (!memory) return ticket.refuse(refusals::out_of_memory());
    asker->download = std::make_shared<Download>(Download{ticket, game, std::move(*file), 0, std::move(*memory)});
    continue_download(broadcaster, *asker);
  };
  tasks.work(services.quick_work, job, done, [ticket](const proto::Error& error) {
    if (const auto asker = ticket.member()) asker->download = nullptr;
    ticket.refuse(error);
  });
  member.download = std::make_shared<Download>(Download{ticket, game});
}

void continue_download(Broadcaster& broadcaster, Member& member) {
  Download* download = member.download.get();
  if (!download || download->file.empty()) return;
  const proto::ReplayPart part{download->game, static_cast<std::int64_t>(download->sent),
                               static_cast<std::int64_t>(download->file.size()),
                               download->file.substr(download->sent, replay_part_bytes)};
  member.session->send(proto::encode(part));
  download->sent += part.data.size();
  if (download->sent < download->file.size()) return;
  broadcaster.accept(download->ticket);
  member.download = nullptr;
}

}  // namespace isosweep::rooms
