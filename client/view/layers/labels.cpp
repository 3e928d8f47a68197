#include "client/view/layers/labels.hpp"

#include <limits>

#include "client/world/unfinished.hpp"

namespace isosweep::view {
namespace {

// The tiles in play in a part of the window, each as the box around its digit or the middle of its top.
std::vector<ScreenRect> play_within(const BoardFrame& frame, ScreenRect area) {
  std::vector<ScreenRect> boxes;
  if (frame.viewpoint.detail() != Detail::blocks) return boxes;
  const Lens lens = frame.viewpoint.lens();
  const BoardSize board = frame.replica.game().size();
  const TileRect tiles = intersection(lens.tiles_in(area), board.rect());
  const VisibleArea cells = frame.replica.area(tiles.grown(1));
  const ScreenPoint half = (lens.projection.top_down ? ScreenPoint{11, 11} : ScreenPoint{13, 10}) * lens.zoom;
  for_each_tile(tiles, [&](TilePos tile) {
    const ScreenPoint at = lens.to_screen(centre_of(tile), is_raised(cells[tile]));
    const ScreenRect box{at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y};
    if (!box.overlaps(area)) return;
    const bool by_pointer = frame.hovered && rect_of(*frame.hovered).grown(1).contains(tile);
    if (by_pointer || world::is_in_play(cells, board, tile)) boxes.push_back(box);
  });
  return boxes;
}

struct Search {
  int rings;
  double first_way;  // 1 is down
};

std::optional<ScreenRect> place_around(const BoardFrame& frame, ScreenRect own, ScreenPoint size,
                                       std::span<const ScreenRect> taken, Search search) {
  const double ring_step = 0.6 * std::max(own.height, size.y);
  const ScreenRect window = frame.viewpoint.window();
  const double far = (search.rings - 1) * ring_step;
  const std::vector<ScreenRect> play = play_within(
      frame,
      {own.x - size.x - far, own.y - size.y - far, own.width + 2 * (size.x + far), own.height + 2 * (size.y + far)});
  std::optional<ScreenRect> best;
  auto least_hidden = std::numeric_limits<std::ptrdiff_t>::max();
  for (int ring = 0; ring < search.rings && least_hidden > 0; ++ring) {
    const ScreenPoint reach{(own.width + size.x) / 2 + ring * ring_step, (own.height + size.y) / 2 + ring * ring_step};
    for (const ScreenPoint way :
         {ScreenPoint{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0.7, 1}, {-0.7, 1}, {0.7, -1}, {-0.7, -1}}) {
      const ScreenPoint corner =
          own.centre() + ScreenPoint{way.x * reach.x, search.first_way * way.y * reach.y} - size * 0.5;
      const ScreenRect label{std::round(corner.x), std::round(corner.y), size.x, size.y};
      const auto under = [&](ScreenRect other) { return other.overlaps(label); };
      const std::vector<ScreenRect>& panels = frame.viewpoint.panels();
      if (!window.contains({label.x, label.y}) || !window.contains({label.right(), label.bottom()}) ||
          std::any_of(taken.begin(), taken.end(), under) || std::any_of(panels.begin(), panels.end(), under))
        continue;
      const std::ptrdiff_t hidden = std::count_if(play.begin(), play.end(), under);
      if (hidden >= least_hidden) continue;
      least_hidden = hidden;
      best = label;
    }
  }
  return best;
}

}  // namespace

bool hides_play(const BoardFrame& frame, ScreenRect label) { return !play_within(frame, label).empty(); }

std::optional<ScreenRect> place_label(const BoardFrame& frame, TilePos tile, ScreenPoint size,
                                      std::span<const ScreenRect> taken) {
  const ScreenRect own = bounds_of(frame.viewpoint.lens().square(centre_of(tile), 1, frame.raised(tile)));
  return place_around(frame, own.grown(3), size, taken, {.rings = 4, .first_way = 1});
}

std::optional<ScreenRect> place_label(const BoardFrame& frame, ScreenRect mark, ScreenPoint size,
                                      std::span<const ScreenRect> taken) {
  return place_around(frame, mark.grown(2), size, taken, {.rings = 1, .first_way = -1});
}

}  // namespace isosweep::view
