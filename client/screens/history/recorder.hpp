#pragma once

#include "client/history/history_store.hpp"
#include "client/screens/context.hpp"
#include "client/session/replay_downloads.hpp"

namespace isosweep::screens {

// Every player fetches the replay as a game ends, so those of larger boards are left on the server.
inline constexpr int max_tiles_with_replay = 256 * 256;

// Enters each game that the player finishes into the history: its figures at once, and its replay when that arrives.
class Recorder {
 public:
  Recorder(Context& context, session::Session& session, session::ReplayDownloads& downloads)
      : context_(context), session_(session), downloads_(downloads) {}

  void record(const proto::Result& result, const proto::GameInfo& game);
  void update();

  // What is known so far, if that game is the latest that was recorded.
  [[nodiscard]] const history::Entered* entry(GameId game) const { return game == game_ ? &entry_ : nullptr; }

 private:
  void fetch_replay();

  Context& context_;
  session::Session& session_;
  session::ReplayDownloads& downloads_;
  GameId game_ = 0;
  history::Entered entry_;
  storage::FileJob<history::Entered> entering_;
  storage::FileJob<int> counting_;
};

}  // namespace isosweep::screens
