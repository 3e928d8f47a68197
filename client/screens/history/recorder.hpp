#pragma once

#include <deque>

#include "client/history/history_store.hpp"
#include "client/screens/context.hpp"
#include "client/session/replay_downloads.hpp"
#include "common/game/replay.hpp"

namespace isosweep::screens {

// The replay knows nothing of moves that were refused, and this window nothing of those made in an earlier one.
int team_clicks(const game::Replay& replay, PlayerId me, int sent_by_me);

// Keeps the history of the player's games in a room. A finished game enters with its figures at once, and with its
// replay when that arrives. One that is set aside enters as abandoned, and the player is told so, once.
class Recorder {
 public:
  Recorder(Context& context, session::Session& session, session::ReplayDownloads& downloads);

  void record(const proto::Result& result, const proto::GameInfo& game);
  void update();

  // What is known so far, if that game is the latest that was recorded.
  [[nodiscard]] const history::Entered* entry(GameId game) const { return game == game_ ? &entry_ : nullptr; }

 private:
  [[nodiscard]] history::GameRecord record_of(const proto::GameInfo& game) const;
  void note_games_set_aside();
  void note_current_game();
  void fetch_replay(GameId game);

  Context& context_;
  session::Session& session_;
  session::ReplayDownloads& downloads_;
  GameId game_ = 0;
  history::Entered entry_;
  GameId noted_ = 0;
  std::vector<GameId> set_aside_;
  std::deque<storage::FileJob<bool>> noting_;  // true for a game that was abandoned
  storage::FileJob<std::optional<history::Entered>> entering_;
  storage::FileJob<int> counting_;
};

}  // namespace isosweep::screens
