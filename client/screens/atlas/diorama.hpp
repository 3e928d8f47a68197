#pragma once

#include "client/gfx/resident.hpp"
#include "client/screens/context.hpp"
#include "client/view/renderer.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// An island that is only looked at.
class Diorama {
 public:
  explicit Diorama(Context& context) : context_(context) {}

  // Begins again, with that game's board all covered and its sites in their places.
  void reset(const proto::GameInfo& game);
  [[nodiscard]] world::Replica& replica() { return replica_; }
  [[nodiscard]] BoardSize board() const { return replica_.game().size(); }

  // Fills the surface, with the board `scale` times as large as just fits the stage.
  void draw(gfx::Surface& surface, view::ScreenRect stage, double scale);

 private:
  Context& context_;
  world::Replica replica_;
  view::Viewpoint viewpoint_;
  gfx::Resident<view::Renderer> renderer_;
};

// A day's island for the title screen, half cleared by three players.
void stage_mid_play(Diorama& diorama, int landscape);

// Adds the blocks of a won island that were cleared after `from`, and by `to`, both out of proto::time_lapse_end.
void stage_time_lapse(Diorama& diorama, const proto::WonIsland& island, int from, int to);

}  // namespace isosweep::screens
