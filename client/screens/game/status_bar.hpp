#pragma once

#include "client/screens/context.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// Mines left, lives, time, progress, and safe tiles left.
class StatusBar {
 public:
  StatusBar(const Context& context, ui::Element& parent);

  void show(const proto::GameInfo& game, std::chrono::milliseconds elapsed);
  [[nodiscard]] const ui::Element& element() const { return bar_; }

 private:
  ui::Element& add_figure(const Context& context, const std::string& name, const std::string& icon);

  ui::Element& bar_;
  ui::Element& mines_;
  ui::Element& lives_;
  ui::Element& time_;
  ui::Element& cleared_;
  ui::Element& left_;
};

}  // namespace isosweep::screens
