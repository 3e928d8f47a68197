#include "client/view/input/key_steps.hpp"

#include <vector>

namespace isosweep::view {
namespace {

// On the grid as the viewer has it, best first. The later ones lead along the board's edge.
std::vector<GridPoint> steps_for(Arrow arrow, bool top_down, bool upper_half_row) {
  const double sign = arrow == Arrow::right || arrow == Arrow::down ? 1 : -1;
  const GridPoint along_x{sign, 0};
  const GridPoint along_y{0, sign};
  if (arrow == Arrow::up || arrow == Arrow::down)
    return top_down ? std::vector{along_y} : std::vector{along_x + along_y, along_x, along_y};
  if (top_down) return {along_x};
  return upper_half_row == (arrow == Arrow::right) ? std::vector{along_x, along_y * -1}
                                                   : std::vector{along_y * -1, along_x};
}

}  // namespace

TilePos step_on_screen(Projection projection, BoardSize board, TilePos from, Arrow arrow) {
  for (const GridPoint step : steps_for(arrow, projection.top_down, (from.x + from.y) % 2 == 0)) {
    const TilePos to = tile_at(centre_of(from) + projection.unturned(step));
    if (board.contains(to)) return to;
  }
  return from;
}

}  // namespace isosweep::view
