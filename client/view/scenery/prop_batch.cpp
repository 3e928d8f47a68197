#include "client/view/scenery/prop_batch.hpp"

#include <algorithm>
#include <utility>

namespace isosweep::view {

void PropBatch::draw(gfx::Surface& surface, const Lens& lens, double zoom) {
  if (props_.empty()) return;
  // Closer than that they are stretched, which keeps the texture within what every driver allows.
  constexpr int padding = 64;
  const double shown_zoom = zoom * (lens.projection.top_down ? top_down_prop_scale : 1);
  const double painted_zoom = std::min(shown_zoom, (2048 - padding) / side_);
  if (painted_zoom != atlas_zoom_) atlas_.reset(surface, static_cast<int>(side_ * painted_zoom) + padding, true);
  atlas_zoom_ = painted_zoom;

  for (Shown& prop : props_) prop.foot = lens.projection.to_world(prop.placed.at);
  std::sort(props_.begin(), props_.end(), [](const Shown& a, const Shown& b) {
    return std::pair(a.foot.y, a.foot.x) < std::pair(b.foot.y, b.foot.x);
  });
  std::vector<gfx::Vertex> vertices;
  for (const auto& [placed, foot, light, livery] : std::exchange(props_, {})) {
    const std::size_t body = 2 * static_cast<std::size_t>(placed.prop);
    if (!atlas_.has(body)) {
      const PropSprites sprites = paint_prop(placed.prop, painted_zoom);
      atlas_.add(body, sprites.body);
      atlas_.add(body + 1, sprites.livery);
    }
    const ScreenPoint at = lens.origin + ScreenPoint{foot.x, foot.y} * lens.zoom;
    const double scale = placed.scale * shown_zoom / painted_zoom;
    atlas_.place(vertices, body, at, light, scale);
    if (placed.prop >= Prop::boat) atlas_.place(vertices, body + 1, at, livery, scale);
  }
  surface.draw(vertices, {atlas_.texture()});
}

}  // namespace isosweep::view
