#pragma once

#include "client/gfx/rect.hpp"

// Pixels, from the top left corner of the document.
namespace isosweep::ui {

using gfx::bounding;
using gfx::intersection;
using gfx::Point;
using gfx::Rect;

struct Size {
  float width = 0;
  float height = 0;

  friend bool operator==(Size, Size) = default;
};

}  // namespace isosweep::ui
