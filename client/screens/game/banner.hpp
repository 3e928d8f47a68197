#pragma once

#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

// The one thing that the player most needs to know now: a lost connection, a board being made, a freeze...
class Banner {
 public:
  Banner(Context& context, ui::Element& parent, session::Session& session, BoardPane& pane,
         std::function<void()> show_result);

  // `marking`: the next click places a marker. `result_closed`: there is a result to bring back.
  // `hit` is about the player's own last mine.
  void update(Clock::time_point now, ModePanels& mode, const BannerMessage& prompt, bool result_closed,
              const BannerMessage& hit);
  [[nodiscard]] const ui::Element& element() const { return panel_; }

 private:
  [[nodiscard]] BannerMessage most_urgent(Clock::time_point now, ModePanels& mode, const BannerMessage& prompt,
                                          bool result_closed, BannerMessage hit) const;
  [[nodiscard]] BannerMessage about_the_view(const ModePanels& mode) const;
  void rebuild(const BannerMessage& message);

  Context& context_;
  session::Session& session_;
  BoardPane& pane_;
  std::function<void()> show_result_;
  ui::Element& panel_;
  BannerMessage shown_;
};

}  // namespace isosweep::screens
