#include "client/view/paint/atlas.hpp"

#include <stdexcept>

namespace isosweep::view {

void Atlas::reset(gfx::Surface& surface, int side, bool smooth) {
  frames_.clear();
  shelf_ = {};
  texture_ = surface.make_texture({side, side});
  texture_->set_smooth(smooth);
}

void Atlas::add(std::size_t sprite, const Canvas& canvas) {
  // A clear rim, because what lies beside it in the texture is undefined.
  const TileRect pixels = canvas.painted().grown(1);
  const gfx::PixelSize size = texture_->size();
  if (shelf_.width + pixels.width > size.width) shelf_ = {0, shelf_.bottom(), 0, 0};
  if (shelf_.y + pixels.height > size.height) throw std::logic_error("the sprites do not fit in their texture");
  std::vector<gfx::Color> image(static_cast<std::size_t>(pixels.area()));
  for_each_tile(pixels, [&](TilePos at) { image[pixels.index(at)] = canvas.pixel(at.x, at.y); });
  texture_->write({shelf_.width, shelf_.y, pixels.width, pixels.height}, image);
  frames_.resize(std::max(frames_.size(), sprite + 1));
  frames_[sprite] = {canvas.painted(), {shelf_.width + 1, shelf_.y + 1}, true};
  shelf_.width += pixels.width;
  shelf_.height = std::max(shelf_.height, pixels.height);
}

void Atlas::place(std::vector<gfx::Vertex>& vertices, std::size_t sprite, ScreenPoint at, gfx::Color tint,
                  double scale) const {
  const Frame& frame = frames_[sprite];
  if (frame.pixels.empty()) return;
  const TilePos origin = tile_at({at.x, at.y});
  for (const TilePos corner : {TilePos{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
    const int x = corner.x * frame.pixels.width;
    const int y = corner.y * frame.pixels.height;
    vertices.push_back({gfx::point_at(origin.x + (frame.pixels.x + x) * scale, origin.y + (frame.pixels.y + y) * scale),
                        tint, gfx::point_at(frame.corner.x + x, frame.corner.y + y)});
  }
}

}  // namespace isosweep::view
