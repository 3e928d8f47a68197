#include "client/view/renderer.hpp"

#include "client/view/layers/note_marks.hpp"
#include "client/view/layers/particles.hpp"
#include "client/view/layers/sites.hpp"

namespace isosweep::view {

std::vector<Caption> Renderer::draw(gfx::Surface& surface, const BoardFrame& frame) {
  drawn_ = fingerprint_of(frame);
  board_.draw(surface, frame);
  draw_sites(surface, sites_, frame);
  shapes_.clear();
  add_hover(shapes_, frame);
  add_notes(shapes_, frame);
  if (!frame.viewpoint.playable()) add_last_places(shapes_, frame, frame.viewpoint.shaken_lens(), 0.8 * frame.rem);
  std::vector<Caption> captions = add_marks(shapes_, frame);
  add_particles(shapes_, frame);
  shapes_.draw(surface);
  return captions;
}

Renderer::Fingerprint Renderer::fingerprint_of(const BoardFrame& frame) {
  const world::Revisions& revisions = frame.replica.revisions();
  return {BoardLayer::fingerprint_of(frame),
          revisions.marks,
          frame.hovered,
          {frame.last_places.begin(), frame.last_places.end()}};
}

}  // namespace isosweep::view
