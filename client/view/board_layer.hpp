#pragma once

#include "client/gfx/surface.hpp"
#include "client/view/block_layer.hpp"
#include "client/view/board_frame.hpp"
#include "client/view/map_layers.hpp"
#include "client/view/shapes.hpp"

namespace isosweep::view {

// The slab and its tiles, in as much detail as the zoom allows. While they hold still they are kept as one picture,
// so that a frame for the hover mark, a cursor or the clock is cheap even with software rendering.
class BoardLayer {
 public:
  struct Fingerprint {
    Lens lens;
    ScreenRect window;
    double rem = 0;
    Palette palette{};
    world::Revision revision = 0;
    std::optional<proto::OverviewWindow> close_overview;
    bool over = false;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  };

  explicit BoardLayer(DigitSource digits) : blocks_(std::move(digits)) {}

  void draw(gfx::Surface& surface, const BoardFrame& frame);
  static Fingerprint fingerprint_of(const BoardFrame& frame);

 private:
  // Fails where the driver cannot draw off screen.
  bool take_picture(gfx::Surface& surface, const BoardFrame& frame);
  void copy_picture(gfx::Surface& surface, const BoardFrame& frame) const;
  void draw_slab(gfx::Surface& surface, const BoardFrame& frame);
  void draw_tiles(gfx::Surface& surface, const BoardFrame& frame);

  BlockLayer blocks_;
  FlatLayer flat_;
  OverviewLayer whole_overview_;
  OverviewLayer close_overview_;
  Shapes shapes_;
  std::unique_ptr<gfx::Offscreen> picture_;
  Fingerprint drawn_;
  Fingerprint pictured_;
};

}  // namespace isosweep::view
