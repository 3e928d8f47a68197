#pragma once

#include "client/screens/context.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// Where teams are ranked against each other.
struct StatusRank {
  std::string place{};     // shown instead of the progress
  bool boardless = false;  // the player has no board to count
};

// Mines left, lives, time, progress, and safe tiles left. A board with sectors counts those and opened tiles instead.
class StatusBar {
 public:
  StatusBar(const Context& context, ui::Element& parent);

  void show(const world::Replica& replica, std::chrono::milliseconds elapsed, const StatusRank& rank = {});
  [[nodiscard]] const ui::Element& element() const { return bar_; }

 private:
  ui::Element& add_figure(const std::string& name, const std::string& icon);

  const Context& context_;
  ui::Element& bar_;
  ui::Element& sectors_;
  ui::Element& sectors_total_;
  ui::Element& rank_;
  ui::Element& mines_;
  ui::Element& lives_;
  ui::Element& time_;
  ui::Element& cleared_;
  ui::Element& left_;
  ui::Element& opened_;
};

}  // namespace isosweep::screens
