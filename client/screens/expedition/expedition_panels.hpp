#pragma once

#include "client/screens/expedition/news.hpp"
#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

class ExpeditionPanels final : public ModePanels {
 public:
  using ModePanels::ModePanels;

  void receive(const session::Incoming& message, const proto::GameInfo& before) override;
  bool update(Clock::time_point now) override;

  [[nodiscard]] BannerMessage freeze_message(long long seconds) const override;
  [[nodiscard]] BannerMessage news() override;
  [[nodiscard]] BannerMessage introduction(bool newcomer) const override;

  [[nodiscard]] std::string outcome_text(bool won) const override;
  // A time-lapse of the island, the totals, and who cleared how much.
  void append_result(ui::Element& body, const proto::Result& result) const override;
  void frame_result() const override;

 private:
  ExpeditionNews news_{host().context, replica()};
};

}  // namespace isosweep::screens
