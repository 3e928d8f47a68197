#pragma once

#include "client/screens/modes/mode_panels.hpp"
#include "client/screens/race/team_list.hpp"

namespace isosweep::screens {

// What the card beside the board is about. There is none while the player is racing.
enum class RaceCard : std::uint8_t { none, gathering, waiting, watching, finished };

// A race's part of the HUD: the card, the countdown, and the standings in the scoreboard's place.
class RacePanels final : public ModePanels {
 public:
  explicit RacePanels(const PanelHost& lent);

  void receive(const session::Incoming& message, const proto::GameInfo& before) override;
  bool update(Clock::time_point now) override;
  void hide() override;
  // A race waits for nobody.
  [[nodiscard]] bool needs_attention() const override { return replica().game().race == proto::RaceStage::countdown; }
  [[nodiscard]] bool has_ended_since(const proto::GameInfo& before) const override;

  [[nodiscard]] const ui::Element* card() const override { return card_.hidden() ? nullptr : &card_; }
  [[nodiscard]] const ui::Element* standings() const override { return &standings_; }
  bool dismiss_card() override;
  bool restore_card() override;

  [[nodiscard]] StatusRank rank() const override;
  [[nodiscard]] std::vector<MenuAction> menu_actions() const override;
  [[nodiscard]] BannerMessage news() override;
  [[nodiscard]] bool has_result_panel() const override { return false; }

 private:
  [[nodiscard]] RaceCard wanted_card() const;
  [[nodiscard]] DismissedCard as_dismissed(RaceCard which) const {
    return {replica().game().id, static_cast<int>(which)};
  }
  [[nodiscard]] std::pair<std::string, std::string> heading() const;
  [[nodiscard]] std::string evening_text() const;
  void build_card();
  void fill_card();
  void count_down(Clock::time_point now);

  Context& context_;
  session::Session& session_;
  ui::Element& card_;
  ui::Element& standings_;
  ui::Element& countdown_;
  RaceCard shown_ = RaceCard::none;
  std::optional<Teams> teams_shown_;
  world::Revision revision_ = 0;
  proto::GameInfo game_shown_;
};

}  // namespace isosweep::screens
