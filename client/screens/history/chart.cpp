#include "client/screens/history/chart.hpp"

#include <algorithm>
#include <cmath>

namespace isosweep::screens {
namespace {

ui::DrawPolygon chart_segment(ui::Point from, ui::Point to, float half_width, gfx::Color color) {
  const float scale = half_width / std::max(0.01F, std::hypot(to.x - from.x, to.y - from.y));
  const float x = (to.y - from.y) * scale;
  const float y = (from.x - to.x) * scale;
  return {{{from.x + x, from.y + y}, {to.x + x, to.y + y}, {to.x - x, to.y - y}, {from.x - x, from.y - y}}, color};
}

// `heights` are from 0 to 1.
ui::DrawList chart_picture(const std::vector<float>& heights, ui::Rect area, const ui::Style& style) {
  const float radius = style.font.size / 5;
  const ui::Rect plot = area.grown(-2 * radius);
  ui::DrawList list;
  for (const float level : {0.F, 0.5F, 1.F})
    list.emplace_back(
        ui::DrawBox{{area.x, std::round(plot.y + level * plot.height), area.width, 1}, 0, style.color.faded(0.16F)});
  std::vector<ui::Point> points;
  for (const float height : heights) {
    const float along =
        heights.size() > 1 ? static_cast<float>(points.size()) / static_cast<float>(heights.size() - 1) : 0.5F;
    points.push_back({plot.x + along * plot.width, plot.bottom() - height * plot.height});
  }
  for (std::size_t index = 1; index < points.size(); ++index)
    list.emplace_back(chart_segment(points[index - 1], points[index], radius / 3.5F, style.accent.faded(0.6F)));
  for (const ui::Point point : points)
    list.emplace_back(ui::DrawBox{ui::Rect{point.x, point.y, 0, 0}.grown(radius), radius, style.accent});
  return list;
}

}  // namespace

void append_chart(Context& context, ui::Element& parent, const Chart& chart) {
  const auto [least, most] = std::minmax_element(chart.values.begin(), chart.values.end());
  const bool level = *least == *most;
  std::vector<float> heights;
  heights.reserve(chart.values.size());
  for (const double value : chart.values)
    heights.push_back(level ? 0.5F : static_cast<float>((value - *least) / (*most - *least)));

  auto& box = parent.append("div", {.id = chart.id, .classes = {"graph"}});
  box.append("span", {.classes = {"caption"}, .text = chart.title});
  auto& row = box.append("div", {.classes = {"axes"}});
  auto& scale = row.append("div", {.classes = {"scale", level ? "level" : "spread"}});
  scale.append("span", {.classes = {"caption"}, .text = chart.label(*most)});
  if (!level) scale.append("span", {.classes = {"caption"}, .text = chart.label(*least)});
  auto& plot = row.append("div", {.classes = {"plot"}});
  plot.set_paint([&context, &plot, heights](gfx::Surface& surface, ui::Rect area) {
    context.window.paint(surface, chart_picture(heights, area, plot.style()));
  });
  context.window.request_redraw();
}

}  // namespace isosweep::screens
