#include "client/view/atlas.hpp"

#include <SFML/Graphics/Image.hpp>

namespace isosweep::view {

void Atlas::paint(const SpriteStyle& style, const DigitSource& digits) {
  constexpr int columns = 4;
  style_ = style;
  const std::vector<Canvas> sprites = paint_sprites(style, digits);
  TileRect cell;
  for (const Canvas& sprite : sprites) cell = bounding(cell, sprite.painted().grown(1));

  sf::Image image;
  image.create(columns * cell.width, (static_cast<int>(sprite_count) / columns + 1) * cell.height,
               sf::Color::Transparent);
  for (int index = 0; const Canvas& sprite : sprites) {
    const TileRect pixels = sprite.painted();
    const TilePos corner{index % columns * cell.width, index / columns * cell.height};
    for_each_tile(pixels, [&](TilePos at) {
      image.setPixel(corner.x + at.x - pixels.x, corner.y + at.y - pixels.y, sprite.pixel(at.x, at.y));
    });
    frames_[index++] = {pixels, corner};
  }
  texture_.loadFromImage(image);
}

void Atlas::place(std::vector<sf::Vertex>& vertices, Sprite sprite, ScreenPoint at, sf::Color tint) const {
  const Frame& frame = frames_[static_cast<std::size_t>(sprite)];
  const TilePos origin = tile_at({at.x, at.y});
  const sf::Vector2i target(origin.x + frame.pixels.x, origin.y + frame.pixels.y);
  const sf::Vector2i source(frame.corner.x, frame.corner.y);
  for (const TilePos corner : {TilePos{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
    const sf::Vector2i offset(corner.x * frame.pixels.width, corner.y * frame.pixels.height);
    vertices.emplace_back(sf::Vector2f(target + offset), tint, sf::Vector2f(source + offset));
  }
}

}  // namespace isosweep::view
