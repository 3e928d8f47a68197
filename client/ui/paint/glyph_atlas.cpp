#include "client/ui/paint/glyph_atlas.hpp"

#include <algorithm>

namespace isosweep::ui {

std::optional<gfx::PixelRect> GlyphAtlas::add(int width, int height, const std::vector<std::uint8_t>& coverage) {
  if (coverage.empty()) return gfx::PixelRect{};
  if (x_ + width > side) {
    x_ = 0;
    y_ += row_height_;
    row_height_ = 0;
  }
  if (width > side || y_ + height > side) return std::nullopt;
  std::vector<gfx::Color> pixels(coverage.size(), gfx::white);
  for (std::size_t i = 0; i < coverage.size(); ++i) pixels[i].alpha = coverage[i];
  const gfx::PixelRect place{x_, y_, width, height};
  texture_->write(place, pixels);
  x_ += width + 1;
  row_height_ = std::max(row_height_, height + 1);
  return place;
}

void GlyphAtlas::clear() { x_ = y_ = row_height_ = 0; }

}  // namespace isosweep::ui
