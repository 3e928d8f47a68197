#pragma once

#include "server/rooms/broadcaster.hpp"
#include "server/store/game_records.hpp"

// Replay files, built off the room's thread and sent in parts as fast as the client reads them.
namespace isosweep::rooms {

struct Download {
  Ticket ticket;
  GameId game = 0;
  std::string file{};  // empty while it is being built
  std::size_t sent = 0;
  Budget::Share memory{};
};

void start_download(Tasks& tasks, Broadcaster& broadcaster, Member& member, const Ticket& ticket, store::RoomKey room,
                    GameId game);

// Sends the next part, if there is one. Call it whenever the connection has drained.
void continue_download(Broadcaster& broadcaster, Member& member);

}  // namespace isosweep::rooms
