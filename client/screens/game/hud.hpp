#pragma once

#include "client/screens/coaching/coach.hpp"
#include "client/screens/coaching/own_hits.hpp"
#include "client/screens/game/banner.hpp"
#include "client/screens/game/chat_panel.hpp"
#include "client/screens/game/game_controller.hpp"
#include "client/screens/game/map_panel.hpp"
#include "client/screens/game/result_slot.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/game/status_bar.hpp"
#include "client/screens/modes/game_kind.hpp"

namespace isosweep::screens {

// What the HUD shows besides the room itself. It outlasts the HUD, which is made again for a new language.
struct HudState {
  OwnHits hits;
  std::optional<std::pair<GameId, TilePos>> fatal_mine{};
  ResultSlot result{};
  Guesses guesses = Guesses::never;  // as last chosen in New game
  std::optional<TileTool> tool{};
  bool tap_flags = false;
  bool map_open = false;  // on a small screen, where the map and the scores show only when asked for
  DismissedCard dismissed_card{};
};

// The panels around the board, and the keys that stand for their buttons.
class Hud {
 public:
  Hud(Context& context, session::Session& session, BoardPane& pane, GameController& controller, HudState& state);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  // Those of the current game's mode, and those of the latest finished game's.
  [[nodiscard]] ModePanels& mode() const { return panels_for(session_.replica().game()); }
  [[nodiscard]] ModePanels& finished_mode() const { return panels_for(controller_.finished_game()); }

  void update(Clock::time_point now);
  // Returns whether the key was one of the HUD's.
  bool handle_key(const ui::Input& input);
  // Gives the board the room that the panels leave.
  void arrange();
  // Brings the tile into the window, clear of the panels as they are now.
  void show(TilePos tile);
  // With the tool in hand, or else as a marker.
  void point_at(TilePos tile);
  // Whether the move would open the mine that a hint shows, and so must not be made.
  bool stops(world::Move move) { return coach_.stops(move); }
  void set_hidden(bool hidden) { root_.set_hidden(hidden); }
  [[nodiscard]] bool chatting() const { return chat_.is_open(); }

 private:
  [[nodiscard]] ModePanels& panels_for(const proto::GameInfo& game) const {
    return *modes_.at(static_cast<std::size_t>(game.rules.mode));
  }
  // Returns whether a card came, went or changed its size.
  bool update_mode(Clock::time_point now);
  void update_hint();
  void place_toolbar();
  void update_toolbar();
  void toggle_marker();
  void toggle_chat();
  void update_result(Clock::time_point now);
  [[nodiscard]] bool has_last_result() const;
  void show_last_result();
  void open_menu();
  void ask_hint();
  void play_again();
  void go_back();

  Context& context_;
  session::Session& session_;
  BoardPane& pane_;
  GameController& controller_;
  HudState& state_;
  ui::Element& root_;
  ui::Element& top_;
  ui::Element& middle_;
  ui::Element& side_;
  ui::Element& lead_;
  ui::Element& bottom_;
  StatusBar status_;
  ui::Element* toolbar_ = nullptr;
  Banner banner_;
  Coach coach_;
  Scoreboard scoreboard_;
  AllModePanels modes_;
  Mode shown_mode_;
  ChatPanel chat_;
  MapPanel map_;
  std::optional<proto::HintGiven> hint_shown_;
  std::optional<ReboundKeys> labelled_keys_;
  std::pair<bool, bool> laid_out_for_;  // a finger, and an open map
  ui::Element* result_ = nullptr;
  std::optional<proto::Result> result_shown_;
  const ModePanels* result_mode_ = nullptr;
  std::pair<GameId, std::size_t> arranged_for_;  // a game, and a number of players
};

}  // namespace isosweep::screens
