#pragma once

#include <deque>

#include "client/session/session.hpp"

namespace isosweep::session {

// Downloads the replays of a room's finished games one at a time, and keeps the latest for whoever asks next.
class ReplayDownloads {
 public:
  using Bytes = std::shared_ptr<const std::string>;
  // Exactly one of the two is null.
  using OnEnd = std::function<void(const Bytes& replay, const proto::Error* error)>;

  // A file is cut short soon after `max_bytes`. Its reader refuses that, as it does one with a piece missing.
  ReplayDownloads(Session& session, std::size_t max_bytes) : session_(session), max_bytes_(max_bytes) {}

  void get(GameId game, OnEnd on_end);
  void receive(const proto::ReplayPart& part);

 private:
  void serve();
  void finish(const proto::Error* error);

  Session& session_;
  std::size_t max_bytes_;
  std::deque<std::pair<GameId, OnEnd>> wishes_;
  std::optional<std::string> arriving_;  // for the first wish
  std::pair<GameId, Bytes> latest_;
};

}  // namespace isosweep::session
