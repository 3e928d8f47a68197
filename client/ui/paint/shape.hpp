#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/geometry.hpp"

namespace isosweep::ui {

// An icon on a grid of 24 by 24, drawn with a round pen 2 units wide.
struct Shape {
  struct Stroke {
    std::vector<Point> points;
    bool filled = false;
  };

  std::string source;
  std::vector<Stroke> strokes;
};

// Commands and numbers, separated by spaces: "M x y" starts a stroke, "L x y ..." and "Q cx cy x y ..." go on by lines
// and curves, "Z" closes it, "O x y r" is a circle, and "F" fills the last stroke. Throws StyleError.
Shape parse_shape(std::string_view source);

// How much of each pixel the shape covers in a square of `side` pixels, row by row.
std::vector<std::uint8_t> rasterise(const Shape& shape, int side);

}  // namespace isosweep::ui
