#pragma once

#include "client/view/layers/block_layer.hpp"
#include "client/view/layers/map_layers.hpp"
#include "client/view/paint/shapes.hpp"
#include "client/view/scenery/scenery_layer.hpp"

namespace isosweep::view {

// The tiles, in as much detail as the zoom allows, on their slab or their island. Only what has changed or come into
// view is drawn anew.
class BoardLayer {
 public:
  // When any of this changes, every pixel may.
  struct Setting {
    Projection projection;
    double zoom = 0;
    Detail detail = Detail::blocks;
    double rem = 0;
    Palette palette{};
    world::Revision board = 0;
    bool over = false;
    world::Sector everywhere;
    bool bare = false;

    friend bool operator==(const Setting&, const Setting&) = default;
  };

  struct Fingerprint {
    Setting setting;
    ScreenPoint origin;
    ScreenRect window;
    world::Revision revision = 0;
    std::optional<proto::OverviewWindow> close_overview;
    world::TimePoint blooming_at;
    std::vector<TilePos> spotlit;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  };

  explicit BoardLayer(DigitSource digits) : blocks_(std::move(digits)) {}

  void draw(gfx::Surface& surface, const BoardFrame& frame);
  static Fingerprint fingerprint_of(const BoardFrame& frame);

 private:
  void refresh(gfx::Surface& surface, const BoardFrame& frame);
  void paint(gfx::Surface& surface, const BoardFrame& frame, const Lens& lens, ScreenRect area);
  void paint_slab(gfx::Surface& surface, const BoardFrame& frame, const Lens& lens, ScreenRect area);

  BlockLayer blocks_;
  FlatLayer flat_;
  OverviewLayer whole_overview_;
  OverviewLayer close_overview_;
  SceneryLayer scenery_;
  Land land_;
  Shapes shapes_;
  ScrollCache cache_;
  Fingerprint drawn_;
};

}  // namespace isosweep::view
