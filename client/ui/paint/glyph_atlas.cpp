#include "client/ui/paint/glyph_atlas.hpp"

#include <algorithm>

namespace isosweep::ui {

std::optional<gfx::PixelRect> GlyphAtlas::add(const GlyphImage& image) {
  const int width = image.width;
  const int height = image.height;
  if (image.coverage.empty() && !image.write) return gfx::PixelRect{};
  if (x_ + width > side) {
    x_ = 0;
    y_ += row_height_;
    row_height_ = 0;
  }
  if (width > side || y_ + height > side) return std::nullopt;
  const gfx::PixelRect place{x_, y_, width, height};
  if (image.write) {
    image.write(*texture_, {place.x, place.y});
  } else {
    std::vector<gfx::Color> pixels(image.coverage.size(), gfx::white);
    for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i].alpha = image.coverage[i];
    texture_->write(place, pixels);
  }
  x_ += width + 1;
  row_height_ = std::max(row_height_, height + 1);
  return place;
}

void GlyphAtlas::clear() { x_ = y_ = row_height_ = 0; }

}  // namespace isosweep::ui
