#pragma once

#include "client/view/block_layer.hpp"
#include "client/view/map_layers.hpp"
#include "client/view/marks.hpp"

namespace isosweep::view {

// Draws one replica's board. Its cost follows the window's size and what changed, never the board's size.
class Renderer {
 public:
  explicit Renderer(DigitSource digits) : blocks_(std::move(digits)) {}

  // The target's view must be in pixels. Returns the captions that the marks want.
  std::vector<Caption> draw(sf::RenderTarget& target, const Scene& scene);
  // Whether the scene differs from the one last drawn, so that an idle window can sleep.
  [[nodiscard]] bool needs_redraw(const Scene& scene) const { return drawn_ != fingerprint_of(scene); }
  [[nodiscard]] std::uint64_t batches_built() const { return blocks_.batches_built(); }

 private:
  struct Fingerprint {
    Lens lens;
    const Palette* palette = nullptr;
    world::Revision revision = 0;
    std::optional<TilePos> hovered;
    std::optional<proto::OverviewWindow> close_overview;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  };

  static Fingerprint fingerprint_of(const Scene& scene);
  void draw_slab(sf::RenderTarget& target, const Scene& scene);
  void draw_tiles(sf::RenderTarget& target, const Scene& scene);

  BlockLayer blocks_;
  FlatLayer flat_{false};
  OverviewLayer whole_overview_;
  OverviewLayer close_overview_;
  Shapes shapes_;
  Fingerprint drawn_;
};

}  // namespace isosweep::view
