#pragma once

#include <optional>
#include <span>

#include "client/gfx/rect.hpp"
#include "client/view/camera/viewpoint.hpp"
#include "client/view/notes.hpp"
#include "client/view/paint/palette.hpp"
#include "client/world/replica.hpp"

namespace isosweep::view {

// All that one frame of the board shows.
struct BoardFrame {
  const world::Replica& replica;
  const Viewpoint& viewpoint;
  const Palette& palette;
  world::TimePoint now{};
  double rem = 16;  // the interface's font size, for what does not zoom with the board
  std::optional<TilePos> hovered{};
  std::optional<proto::OverviewWindow> close_overview{};
  std::span<const TilePos> last_places{};  // the unfinished ones once they are few, or sectors that are nearly done
  const Notes* notes = nullptr;
  bool bare = false;                    // every number stays, and nothing grows
  std::span<const gfx::Rect> hidden{};  // parts of the window that the interface will cover

  // Far away, the whole board is drawn at the height of the blocks.
  [[nodiscard]] bool raised(TilePos tile) const {
    return viewpoint.zoom() < min_block_zoom || is_raised(replica.cell(tile));
  }
  [[nodiscard]] ScreenPoint top_of(TilePos tile) const {
    return viewpoint.shaken_lens().to_screen(centre_of(tile), raised(tile));
  }
};

}  // namespace isosweep::view
