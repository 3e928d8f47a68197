#include "client/ui/paint/damage.hpp"

namespace isosweep::ui {
namespace {

Rect bounds_of(const DrawBox& box) { return box.rect.grown(box.blur + 1); }

// With an em to spare all round, for accents and overhangs.
Rect bounds_of(const DrawText& text, const TextMeasurer& measurer) {
  return Rect{text.origin.x, text.origin.y, measurer.width(text.text, text.font), 0}.grown(text.font.size);
}

std::optional<Rect> bounds_of(const DrawCommand& command, const TextMeasurer& measurer) {
  if (const auto* box = std::get_if<DrawBox>(&command)) return bounds_of(*box);
  if (const auto* text = std::get_if<DrawText>(&command)) return bounds_of(*text, measurer);
  if (const auto* shape = std::get_if<DrawShape>(&command)) return shape->rect.grown(1);
  return std::nullopt;
}

}  // namespace

std::optional<Rect> changed_area(const DrawList& before, const DrawList& after, const TextMeasurer& measurer) {
  if (before.size() != after.size()) return std::nullopt;
  Rect area;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i] == after[i]) continue;
    const auto old_bounds = bounds_of(before[i], measurer);
    const auto new_bounds = bounds_of(after[i], measurer);
    if (!old_bounds || !new_bounds) return std::nullopt;
    area = bounding(area, bounding(*old_bounds, *new_bounds));
  }
  return area;
}

std::vector<Rect> hidden_areas(const DrawList& list) {
  constexpr float least_pixels = 4000;
  std::vector<Rect> areas;
  std::optional<Rect> clip;
  for (const DrawCommand& command : list) {
    if (const auto* change = std::get_if<DrawClip>(&command)) clip = change->rect;
    const auto* box = std::get_if<DrawBox>(&command);
    if (box == nullptr || box->fill.alpha < 255 || box->blur > 0) continue;
    // A round corner cuts 0.3 of its radius off the diagonal.
    const Rect core = box->rect.grown(-0.3F * box->radius - 2);
    const Rect shown = intersection(core, clip.value_or(core));
    if (!shown.empty() && shown.width * shown.height >= least_pixels) areas.push_back(shown);
  }
  return areas;
}

}  // namespace isosweep::ui
