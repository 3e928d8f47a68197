#pragma once

#include <SFML/Graphics/RenderTexture.hpp>

#include "client/view/block_layer.hpp"
#include "client/view/map_layers.hpp"
#include "client/view/scene.hpp"
#include "client/view/shapes.hpp"

namespace isosweep::view {

// The slab and its tiles, in as much detail as the zoom allows. While they hold still they are kept as one picture,
// so that a frame for the hover mark, a cursor or the clock is cheap even with software rendering.
class Ground {
 public:
  struct Fingerprint {
    Lens lens;
    ScreenRect window;
    double rem = 0;
    const Palette* palette = nullptr;
    world::Revision revision = 0;
    std::optional<proto::OverviewWindow> close_overview;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  };

  explicit Ground(DigitSource digits) : blocks_(std::move(digits)) {}

  void draw(sf::RenderTarget& target, const Scene& scene);
  static Fingerprint fingerprint_of(const Scene& scene);

 private:
  // Fails where the driver cannot draw off screen.
  bool take_picture(const Scene& scene);
  void copy_picture(sf::RenderTarget& target, const Scene& scene) const;
  void draw_slab(sf::RenderTarget& target, const Scene& scene);
  void draw_tiles(sf::RenderTarget& target, const Scene& scene);

  BlockLayer blocks_;
  FlatLayer flat_;
  OverviewLayer whole_overview_;
  OverviewLayer close_overview_;
  Shapes shapes_;
  std::optional<sf::RenderTexture> picture_;
  Fingerprint drawn_;
  Fingerprint pictured_;
};

}  // namespace isosweep::view
