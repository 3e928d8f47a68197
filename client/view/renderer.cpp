#include "client/view/renderer.hpp"

#include "client/view/particles.hpp"

namespace isosweep::view {

std::vector<Caption> Renderer::draw(sf::RenderTarget& target, const Scene& scene) {
  drawn_ = fingerprint_of(scene);
  ground_.draw(target, scene);
  shapes_.clear();
  std::vector<Caption> captions = add_marks(shapes_, scene);
  add_hover(shapes_, scene);
  add_particles(shapes_, scene);
  shapes_.draw(target);
  return captions;
}

Renderer::Fingerprint Renderer::fingerprint_of(const Scene& scene) {
  const world::Revisions& revisions = scene.replica.revisions();
  // The minimap shows the overview at any zoom.
  return {Ground::fingerprint_of(scene), std::max(revisions.overview, revisions.marks), scene.hovered};
}

}  // namespace isosweep::view
