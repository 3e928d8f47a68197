#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

struct DailyTableView {
  session::Destination server{};
  int date = 0;
  bool can_post = false;  // this device has a first try that the table would take
  ScreenMaker back{};     // from a replay; without it, none can be watched
};

// Replaces what `block` holds with one server's table for a day.
void show_daily_table(Context& context, ui::Element& block, const DailyTableView& view);

}  // namespace isosweep::screens
