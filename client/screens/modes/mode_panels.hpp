#pragma once

#include <optional>

#include "client/screens/game/board_pane.hpp"
#include "client/screens/game/game_controller.hpp"
#include "client/screens/game/status_bar.hpp"
#include "client/screens/keymap.hpp"

namespace isosweep::screens {

// Without a topic there is nothing to say. An action without a button is shown as a cross.
struct BannerMessage {
  std::string topic{};  // its class in the style sheet
  std::string icon{};
  std::string title{};
  std::string text{};
  std::string button{};
  std::function<void()> action{};
};

// While the player holds one, their next click on the board picks a tile for it.
struct TileTool {
  BannerMessage prompt;
  std::function<void(TilePos)> use;  // empty for the marker
};

// A button of the game's menu, which may outlive the panels.
struct MenuAction {
  std::string id;
  std::string icon;
  std::string text;
  std::function<bool()> offered;
  std::function<void()> run;
};

// A game, and which of its mode's cards the player has put away.
using DismissedCard = std::pair<GameId, int>;

// What the HUD lends to a mode.
struct PanelHost {
  Context& context;
  GameController& controller;
  session::Session& session;
  BoardPane& pane;
  ui::Element& root;
  ui::Element& middle;  // holds the side, and then the scoreboard
  ui::Element& side;
  ui::Element& lead;  // above the banner, and hidden until a mode shows it
  std::optional<TileTool>& tool;
  DismissedCard& dismissed_card;
};

// One mode's part of the HUD. The HUD has one for each mode, and asks that of the game in hand.
class ModePanels {
 public:
  explicit ModePanels(const PanelHost& host) : host_(host) {}
  virtual ~ModePanels() = default;
  ModePanels(const ModePanels&) = delete;
  ModePanels& operator=(const ModePanels&) = delete;

  // The replica has already taken the message.
  virtual void receive(const session::Incoming& /*message*/, const proto::GameInfo& /*before*/) {}
  // Returns whether the card came, went or changed its size.
  virtual bool update(Clock::time_point /*now*/) { return false; }
  // The room has gone on to another mode.
  virtual void hide() {}
  // Returns whether the key meant something in this mode.
  virtual bool handle(Action /*action*/) { return false; }
  // Whether an earlier game's replay must make way.
  [[nodiscard]] virtual bool needs_attention() const { return false; }
  [[nodiscard]] virtual bool has_ended_since(const proto::GameInfo& before) const {
    return is_over(replica().game().phase) && !is_over(before.phase);
  }

  // Beside the board, and in the scoreboard's place. Null where there is none.
  [[nodiscard]] virtual const ui::Element* card() const { return nullptr; }
  [[nodiscard]] virtual const ui::Element* standings() const { return nullptr; }
  // Each returns whether there was anything to do.
  virtual bool dismiss_card() { return false; }
  virtual bool restore_card() { return false; }

  [[nodiscard]] virtual StatusRank rank() const { return {}; }
  [[nodiscard]] virtual std::vector<MenuAction> menu_actions() const { return {}; }

  // For the banner, most urgent first. A `newcomer` has yet to move in this game.
  [[nodiscard]] virtual BannerMessage freeze_message(long long seconds) const {
    return {"frozen", "snow", host_.context.tr("game.banner.frozen", {{"count", seconds}})};
  }
  [[nodiscard]] virtual BannerMessage news() { return {}; }
  [[nodiscard]] virtual BannerMessage introduction(bool /*newcomer*/) const { return {}; }

  // These are about the controller's finished game, which need not be the current one.
  [[nodiscard]] virtual bool has_result_panel() const { return true; }
  [[nodiscard]] virtual std::string outcome_text(bool won) const {
    return host_.context.tr(won ? "game.result.won" : "game.result.lost");
  }
  virtual void append_result(ui::Element& /*body*/, const proto::Result& /*result*/) const {}
  // A button beside those for the replay.
  virtual void append_closer_look(ui::Element& /*row*/, const proto::Result& /*result*/) const {}
  // Adds what History has found out since, such as a personal best.
  virtual void show_record(ui::Element& /*panel*/, const history::Entered& /*entry*/) const {}
  // Moves the camera, as the result first shows.
  virtual void frame_result() const {}

 protected:
  [[nodiscard]] const PanelHost& host() const { return host_; }
  [[nodiscard]] const world::Replica& replica() const { return host_.session.replica(); }

 private:
  PanelHost host_;
};

// In the order of Mode.
using AllModePanels = std::array<std::unique_ptr<ModePanels>, mode_table.size()>;
AllModePanels make_mode_panels(const PanelHost& host);

}  // namespace isosweep::screens
