#pragma once

#include "client/screens/expedition/compass.hpp"
#include "client/screens/expedition/island_actions.hpp"
#include "client/screens/expedition/news.hpp"
#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

class ExpeditionPanels final : public ModePanels {
 public:
  using ModePanels::ModePanels;

  void receive(const session::Incoming& message, const proto::GameInfo& before) override;
  bool update(Clock::time_point now) override;
  void hide() override { host().lead.set_hidden(true); }
  bool handle(Action action) override;

  [[nodiscard]] BannerMessage freeze_message(long long seconds) const override;
  [[nodiscard]] BannerMessage news() override;
  [[nodiscard]] BannerMessage introduction(bool newcomer) const override;

  [[nodiscard]] std::string outcome_text(bool won) const override;
  // A time-lapse of the island, the totals, and who cleared how much.
  void append_result(ui::Element& body, const proto::Result& result) const override;
  void append_closer_look(ui::Element& row, const proto::Result& result) const override;
  void frame_result() const override;

 private:
  void open_island() const;
  [[nodiscard]] BannerMessage call_for_help() const;

  IslandActions actions_{host().context, host().session, host().pane, host().tool};
  ExpeditionNews news_{host().context, replica()};
  Compass compass_{host(), [this] { open_island(); }};
  std::function<void()> offered_;  // by the news in the banner
};

}  // namespace isosweep::screens
