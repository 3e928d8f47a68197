#pragma once

#include "client/session/transport.hpp"
#include "common/board/rules.hpp"

namespace isosweep {

// Stands in for a server with a half-played board and eight teammates. It answers each new view, and in each frame a
// tile changes and the teammates move. Of an expedition, half of the sectors are cleared.
class ScriptedRoom final : public session::Transport {
 public:
  ScriptedRoom(BoardSize size, Mode mode) : size_(size), mode_(mode) {}

  std::unique_ptr<session::WebSocket> open(const session::Address& address, session::Clock::duration timeout) override;
  std::unique_ptr<session::HttpGet> get(const session::Address& address, const session::HttpQuery& query,
                                        session::Clock::duration timeout) override;

  void next_frame(session::Clock::time_point now) { now_ = now; }

 private:
  BoardSize size_;
  Mode mode_;
  session::Clock::time_point now_;
};

}  // namespace isosweep
