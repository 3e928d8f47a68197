#pragma once

#include <array>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/view/sprites.hpp"

namespace isosweep::view {

// Every sprite in one texture, painted for one zoom, so that each is copied to the window pixel for pixel.
class Atlas {
 public:
  void paint(gfx::Surface& surface, const SpriteStyle& style, const DigitSource& digits);
  // Adds two triangles, with the sprite's origin on the whole pixel nearest to `at`.
  void place(std::vector<gfx::Vertex>& vertices, Sprite sprite, ScreenPoint at, gfx::Color tint) const;

  [[nodiscard]] const SpriteStyle& style() const { return style_; }
  [[nodiscard]] const gfx::Texture* texture() const { return texture_.get(); }

 private:
  struct Frame {
    TileRect pixels;  // around the sprite's origin
    TilePos corner;   // in the texture
  };

  SpriteStyle style_;
  std::array<Frame, sprite_count> frames_{};
  std::unique_ptr<gfx::Texture> texture_;
};

}  // namespace isosweep::view
