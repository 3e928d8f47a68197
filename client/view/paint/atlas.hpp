#pragma once

#include <vector>

#include "client/gfx/surface.hpp"
#include "client/view/paint/canvas.hpp"

namespace isosweep::view {

// Numbered sprites in one texture, painted for one zoom, so that each can be copied to the window pixel for pixel.
class Atlas {
 public:
  // Empties it. The square must have room for every sprite that will be added.
  void reset(gfx::Surface& surface, int side, bool smooth);
  void add(std::size_t sprite, const Canvas& canvas);
  [[nodiscard]] bool has(std::size_t sprite) const { return sprite < frames_.size() && frames_[sprite].added; }
  // Adds two triangles, with the sprite's origin on the whole pixel nearest to `at`.
  void place(std::vector<gfx::Vertex>& vertices, std::size_t sprite, ScreenPoint at, gfx::Color tint,
             double scale = 1) const;

  [[nodiscard]] const gfx::Texture* texture() const { return texture_.get(); }

 private:
  struct Frame {
    TileRect pixels{};  // around the sprite's origin
    TilePos corner{};   // in the texture
    bool added = false;
  };

  std::vector<Frame> frames_;
  TileRect shelf_;  // the row that is being filled
  std::unique_ptr<gfx::Texture> texture_;
};

}  // namespace isosweep::view
