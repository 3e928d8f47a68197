#pragma once

#include <optional>

#include "client/ui/paint/draw_list.hpp"

namespace isosweep::ui {

// A rectangle outside which the two lists draw the same picture, or nothing if they differ in more than boxes, texts
// and icons. What a custom-drawn element shows is taken to be unchanged.
std::optional<Rect> changed_area(const DrawList& before, const DrawList& after, const TextMeasurer& measurer);

// Large areas that the list paints over entirely, so that nothing need be drawn under them.
std::vector<Rect> hidden_areas(const DrawList& list);

}  // namespace isosweep::ui
