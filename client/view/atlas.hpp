#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <array>
#include <vector>

#include "client/view/sprites.hpp"

namespace isosweep::view {

// Every sprite in one texture, painted for one zoom, so that each is copied to the window pixel for pixel.
class Atlas {
 public:
  void paint(const SpriteStyle& style, const DigitSource& digits);
  // Adds two triangles, with the sprite's origin on the whole pixel nearest to `at`.
  void place(std::vector<sf::Vertex>& vertices, Sprite sprite, ScreenPoint at, sf::Color tint) const;

  [[nodiscard]] const SpriteStyle& style() const { return style_; }
  [[nodiscard]] const sf::Texture& texture() const { return texture_; }

 private:
  struct Frame {
    TileRect pixels;  // around the sprite's origin
    TilePos corner;   // in the texture
  };

  SpriteStyle style_;
  std::array<Frame, sprite_count> frames_{};
  sf::Texture texture_;
};

}  // namespace isosweep::view
