#pragma once

#include <vector>

#include "client/session/session.hpp"

namespace isosweep::session {

// Downloads the replays of a room's finished games one at a time, the latest wish first, and keeps the last one for
// whoever asks next. When the server says that they come too fast, it waits and asks again.
class ReplayDownloads {
 public:
  using Bytes = std::shared_ptr<const std::string>;
  // Exactly one of the two is null.
  using OnEnd = std::function<void(const Bytes& replay, const proto::Error* error)>;

  // A file is cut short soon after `max_bytes`. Its reader refuses that, as it does one with a piece missing.
  ReplayDownloads(Session& session, std::size_t max_bytes) : session_(session), max_bytes_(max_bytes) {}

  // Of a race, it is the board that the player sees now.
  void get(GameId game, OnEnd on_end);
  void receive(const proto::ReplayPart& part);
  void update(Clock::time_point now);

 private:
  using Board = std::pair<GameId, int>;  // a game, and in a race a team

  struct Wish {
    Board board{};
    OnEnd on_end{};
  };

  void serve();
  void finish(const Wish& wish, const proto::Error* error);

  Session& session_;
  std::size_t max_bytes_;
  std::vector<Wish> wishes_;
  Clock::time_point now_;
  Clock::time_point may_ask_at_;
  std::optional<std::string> arriving_;
  std::pair<Board, Bytes> latest_;
};

}  // namespace isosweep::session
