#include "client/view/atlas.hpp"

namespace isosweep::view {

void Atlas::paint(gfx::Surface& surface, const SpriteStyle& style, const DigitSource& digits) {
  constexpr int columns = 5;
  style_ = style;
  const std::vector<Canvas> sprites = paint_sprites(style, digits);
  TileRect cell;
  for (const Canvas& sprite : sprites) cell = bounding(cell, sprite.painted().grown(1));

  const TileRect sheet{0, 0, columns * cell.width, (static_cast<int>(sprite_count) / columns + 1) * cell.height};
  std::vector<gfx::Color> image(static_cast<std::size_t>(sheet.area()));
  for (int index = 0; const Canvas& sprite : sprites) {
    const TileRect pixels = sprite.painted();
    const TilePos corner{index % columns * cell.width, index / columns * cell.height};
    for_each_tile(pixels, [&](TilePos at) {
      image[sheet.index({corner.x + at.x - pixels.x, corner.y + at.y - pixels.y})] = sprite.pixel(at.x, at.y);
    });
    frames_[index++] = {pixels, corner};
  }
  texture_ = surface.make_texture({sheet.width, sheet.height});
  texture_->write({0, 0, sheet.width, sheet.height}, image);
}

void Atlas::place(std::vector<gfx::Vertex>& vertices, Sprite sprite, ScreenPoint at, gfx::Color tint) const {
  const Frame& frame = frames_[static_cast<std::size_t>(sprite)];
  const TilePos origin = tile_at({at.x, at.y});
  for (const TilePos corner : {TilePos{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
    const int x = corner.x * frame.pixels.width;
    const int y = corner.y * frame.pixels.height;
    vertices.push_back({gfx::point_at(origin.x + frame.pixels.x + x, origin.y + frame.pixels.y + y), tint,
                        gfx::point_at(frame.corner.x + x, frame.corner.y + y)});
  }
}

}  // namespace isosweep::view
