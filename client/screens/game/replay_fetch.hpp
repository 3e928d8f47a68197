#pragma once

#include "client/screens/context.hpp"
#include "client/session/replay_downloads.hpp"
#include "common/game/replay.hpp"

namespace isosweep::screens {

// What a player can do with a finished game's replay. Files are read and written off the window's thread.
class ReplayFetch {
 public:
  enum class Purpose : std::uint8_t { save, watch };

  ReplayFetch(Context& context, session::Session& session, session::ReplayDownloads& downloads)
      : context_(context), session_(session), downloads_(downloads) {}

  // Does nothing while another is under way.
  void start(GameId game, Purpose purpose);
  // Tells the player how it went, and returns a replay that is ready to watch.
  std::optional<game::Replay> poll();
  [[nodiscard]] bool busy() const { return downloading_ || saving_.pending() || reading_.pending(); }

 private:
  void finish(Purpose purpose, const session::ReplayDownloads::Bytes& bytes);

  Context& context_;
  session::Session& session_;
  session::ReplayDownloads& downloads_;
  bool downloading_ = false;
  storage::FileJob<std::string> saving_;
  storage::FileJob<game::Replay> reading_;
};

}  // namespace isosweep::screens
