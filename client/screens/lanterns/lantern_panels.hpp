#pragma once

#include "client/screens/classic/classic_panels.hpp"

namespace isosweep::screens {

// What Lanterns adds to a classic game: the count of numbers shown, the Show tool, and asks.
class LanternPanels final : public ClassicPanels {
 public:
  explicit LanternPanels(const PanelHost& lent);

  void receive(const session::Incoming& message, const proto::GameInfo& before) override;
  bool update(Clock::time_point now) override;
  void hide() override;
  bool handle(Action action) override;

  [[nodiscard]] BannerMessage news() override;
  [[nodiscard]] BannerMessage introduction(bool newcomer) const override;
  void append_result(ui::Element& body, const proto::Result& result) const override;

 private:
  [[nodiscard]] bool has_place() const;
  // The oldest that is about one of the player's numbers.
  [[nodiscard]] const PlayerTile* ask_of_me() const;
  void toggle_show_tool() const;

  ui::Element& bar_;
  PlayerId can_move_ = nobody;  // as the latest hint said, until the board changes
};

}  // namespace isosweep::screens
