#include "client/screens/history/figures.hpp"

#include <cmath>

namespace isosweep::screens {

std::string rate_text(std::optional<double> rate) {
  if (!rate) return "–";
  const long long hundredths = std::llround(*rate * 100);
  if (hundredths >= 100'000) return settings::Argument::with_separators(hundredths / 100);
  return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

std::string efficiency_text(std::optional<double> share) {
  return share ? settings::Argument::with_separators(std::llround(*share * 100)) + '%' : "–";
}

ui::Element& append_figure(ui::Element& row, std::string id, std::string caption, std::string value) {
  auto& figure = row.append("div");
  figure.append("span", {.classes = {"caption"}, .text = std::move(caption)});
  return figure.append("span", {.id = std::move(id), .classes = {"value"}, .text = std::move(value)});
}

}  // namespace isosweep::screens
