#pragma once

#include "client/view/ground.hpp"
#include "client/view/marks.hpp"

namespace isosweep::view {

// Draws one replica's board. Its cost follows the window's size and what changed, never the board's size.
class Renderer {
 public:
  explicit Renderer(DigitSource digits) : ground_(std::move(digits)) {}

  // The target must be cleared to the scene's backdrop, and have a view in pixels. Returns the captions that the marks
  // want.
  std::vector<Caption> draw(sf::RenderTarget& target, const Scene& scene);
  // Whether the scene differs from the one last drawn, so that an idle window can sleep.
  [[nodiscard]] bool needs_redraw(const Scene& scene) const { return drawn_ != fingerprint_of(scene); }

 private:
  struct Fingerprint {
    Ground::Fingerprint ground;
    world::Revision revision = 0;
    std::optional<TilePos> hovered;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  };

  static Fingerprint fingerprint_of(const Scene& scene);

  Ground ground_;
  Shapes shapes_;
  Fingerprint drawn_;
};

}  // namespace isosweep::view
