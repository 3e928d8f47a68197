#include "client/ui/sfml/atlas.hpp"

#include <algorithm>
#include <stdexcept>

namespace isosweep::ui {

Atlas::Atlas() {
  if (!texture_.create(side, side)) throw std::runtime_error("the graphics driver cannot make a texture for text");
}

std::optional<sf::IntRect> Atlas::add(int width, int height, const std::vector<std::uint8_t>& coverage) {
  if (coverage.empty()) return sf::IntRect();
  if (x_ + width > side) {
    x_ = 0;
    y_ += row_height_;
    row_height_ = 0;
  }
  if (width > side || y_ + height > side) return std::nullopt;
  std::vector<std::uint8_t> pixels(coverage.size() * 4, 255);
  for (std::size_t i = 0; i < coverage.size(); ++i) pixels[i * 4 + 3] = coverage[i];
  texture_.update(pixels.data(), static_cast<unsigned>(width), static_cast<unsigned>(height), static_cast<unsigned>(x_),
                  static_cast<unsigned>(y_));
  const sf::IntRect place(x_, y_, width, height);
  x_ += width + 1;
  row_height_ = std::max(row_height_, height + 1);
  return place;
}

void Atlas::clear() { x_ = y_ = row_height_ = 0; }

}  // namespace isosweep::ui
