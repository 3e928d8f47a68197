#include "client/app/letterbox.hpp"

#include <stdexcept>

namespace isosweep::app {

gfx::Surface& Letterbox::begin(gfx::Surface& window, gfx::Rect band) {
  const gfx::PixelSize size{static_cast<int>(band.width), static_cast<int>(band.height)};
  if (!canvas_ || canvas_->surface().size() != size) canvas_ = window.make_offscreen(size);
  if (!canvas_) throw std::runtime_error("the graphics driver cannot draw off screen");
  return canvas_->surface();
}

void Letterbox::show(gfx::Surface& window, gfx::Rect band) {
  const auto corner = [](float x, float y) { return gfx::Vertex{{x, y}, gfx::white, {x, y}}; };
  canvas_->finish();
  window.clear(gfx::rgb(0x000000));
  window.draw(gfx::quad(corner(0, 0), corner(band.width, 0), corner(band.width, band.height), corner(0, band.height)),
              {&canvas_->picture(), gfx::Blend::replace, {band.x, band.y}});
}

}  // namespace isosweep::app
