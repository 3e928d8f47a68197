#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/ui/text/fonts.hpp"

namespace isosweep::ui {

// One texture that holds many glyphs and icons, packed in rows.
class GlyphAtlas {
 public:
  static constexpr int side = 2048;

  explicit GlyphAtlas(gfx::Surface& surface) : texture_(surface.make_texture({side, side})) {}

  // Where the picture went, or nothing if there is no room left.
  std::optional<gfx::PixelRect> add(const GlyphImage& image);
  void clear();
  [[nodiscard]] const gfx::Texture& texture() const { return *texture_; }

 private:
  std::unique_ptr<gfx::Texture> texture_;
  int x_ = 0;
  int y_ = 0;
  int row_height_ = 0;
};

}  // namespace isosweep::ui
