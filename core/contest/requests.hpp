#pragma once

#include "common/game/log.hpp"
#include "core/replication/pending_request.hpp"

// What players ask of a contest.
namespace isosweep::core {

struct QueuedMove {
  PendingRequest request{};
  proto::PlayerInfo player{};
  std::optional<GameId> game{};  // the game that it was meant for
  game::Command command{};
  std::optional<proto::Seq> seq{};
  std::optional<proto::Event> hint{};  // shown to the player once their asking is saved
  bool by_newcomer = false;            // who has made no move in this room yet
  bool by_host = false;

  [[nodiscard]] bool is_hint() const { return command.action == game::Action::hint; }
};

// A request about the contest as a whole.
struct QueuedOrder {
  enum class Kind : std::uint8_t { choose_team, start, end, ready, not_ready };

  PendingRequest request{};
  proto::PlayerInfo player{};
  std::optional<GameId> game{};  // the game that it was meant for
  Kind kind = Kind::choose_team;
  int team = 0;
  bool by_host = false;
};

}  // namespace isosweep::core
