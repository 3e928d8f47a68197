#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

struct Chart {
  std::string id;
  std::string title;
  std::vector<double> values;  // from left to right; at least one
  std::function<std::string(double)> label;
};

// A line through the values, between the least and the greatest of them.
void append_chart(Context& context, ui::Element& parent, const Chart& chart);

}  // namespace isosweep::screens
