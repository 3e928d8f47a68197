#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"
#include "common/game/replay.hpp"

namespace isosweep::screens {

// Downloads a finished game's replay, then saves it or reads it for watching, off the window's thread.
class ReplayFetch {
 public:
  enum class Purpose : std::uint8_t { save, watch };

  ReplayFetch(Context& context, session::Session& session) : context_(context), session_(session) {}

  // Does nothing while another is under way.
  void start(GameId game, Purpose purpose);
  void receive(const proto::ReplayPart& part);
  // Tells the player how it went, and returns a replay that is ready to watch.
  std::optional<game::Replay> poll();
  [[nodiscard]] bool busy() const { return downloading_ || saving_.pending() || reading_.pending(); }

 private:
  void finish(Purpose purpose);

  Context& context_;
  session::Session& session_;
  bool downloading_ = false;
  std::string bytes_;
  storage::FileJob<std::string> saving_;
  storage::FileJob<game::Replay> reading_;
};

}  // namespace isosweep::screens
