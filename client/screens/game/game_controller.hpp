#pragma once

#include "client/bots/crew.hpp"
#include "client/screens/game/replay_fetch.hpp"
#include "client/screens/history/recorder.hpp"

namespace isosweep::screens {

// What the game screen does besides showing the board and its panels: replays, the history, bots and the pause.
class GameController {
 public:
  GameController(Context& context, session::Session& session);
  GameController(const GameController&) = delete;
  GameController& operator=(const GameController&) = delete;
  ~GameController() = default;

  // As Session::receive tells it.
  void receive(const session::Incoming& message, const proto::GameInfo& before);
  void update(Clock::time_point now);

  [[nodiscard]] bool can_pause() const;
  // Hides the board and stops the clock, if it can.
  void pause();
  void add_bot(int team = 0);

  [[nodiscard]] session::Session& session() const { return session_; }
  [[nodiscard]] ReplayFetch& replays() { return replays_; }
  [[nodiscard]] const Recorder& recorder() const { return recorder_; }
  // The game of the latest result, as it ended.
  [[nodiscard]] const proto::GameInfo& finished_game() const { return finished_game_; }
  [[nodiscard]] bots::Crew& crew() { return crew_; }

 private:
  void greet(const proto::Welcome& welcome);
  void take_up_route();
  void open_wanted_game();
  void ask_operator_password();

  Context& context_;
  session::Session& session_;
  session::ReplayDownloads downloads_;
  ReplayFetch replays_;
  Recorder recorder_;
  proto::GameInfo finished_game_;
  bots::Crew crew_;
};

}  // namespace isosweep::screens
