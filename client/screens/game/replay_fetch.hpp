#pragma once

#include "client/screens/play_screens.hpp"
#include "client/session/replay_downloads.hpp"
#include "common/game/replay.hpp"

namespace isosweep::screens {

// What a player can do with a finished game's replay. Files are read and written off the window's thread.
class ReplayFetch {
 public:
  ReplayFetch(Context& context, session::Session& session, session::ReplayDownloads& downloads)
      : context_(context), session_(session), downloads_(downloads) {}

  // Watch and Save, for the game that `game` names at the click. They do nothing while a fetch is under way.
  void append_buttons(ui::Element& parent, const std::function<GameId()>& game);
  enum class Purpose : std::uint8_t { save, watch, explain_loss };
  void start(GameId game, Purpose purpose);
  // Tells the player how it went, or lays the replay over the game.
  void poll();
  [[nodiscard]] bool busy() const { return downloading_ || saving_.pending() || reading_.pending(); }

 private:
  void finish(Purpose purpose, const session::ReplayDownloads::Bytes& bytes);

  Context& context_;
  session::Session& session_;
  session::ReplayDownloads& downloads_;
  bool downloading_ = false;
  ReplayStart start_ = ReplayStart::beginning;
  storage::FileJob<std::string> saving_;
  storage::FileJob<game::Replay> reading_;
};

}  // namespace isosweep::screens
