#pragma once

#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

// A player's part, from 0 to 1: of the team's work in a win, and of the whole board in a loss.
double share_of(const proto::Score& score, const Rules& rules, const proto::Result& result);

class ClassicPanels : public ModePanels {
 public:
  using ModePanels::ModePanels;

  [[nodiscard]] BannerMessage introduction(bool newcomer) const override;
  void append_result(ui::Element& body, const proto::Result& result) const override;
  void append_closer_look(ui::Element& row, const proto::Result& result) const override;
  void show_record(ui::Element& panel, const history::Entered& entry) const override;
};

}  // namespace isosweep::screens
