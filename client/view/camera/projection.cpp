#include "client/view/camera/projection.hpp"

namespace isosweep::view {
namespace {

GridPoint turn_clockwise(GridPoint point, int quarter_turns) {
  switch (quarter_turns % 4) {
    case 1:
      return {-point.y, point.x};
    case 2:
      return {-point.x, -point.y};
    case 3:
      return {point.y, -point.x};
    default:
      return point;
  }
}

Quad corners_between(const Lens& lens, GridPoint low, GridPoint high, bool raised) {
  return {lens.to_screen(low, raised), lens.to_screen({high.x, low.y}, raised), lens.to_screen(high, raised),
          lens.to_screen({low.x, high.y}, raised)};
}

}  // namespace

GridPoint Projection::turned(GridPoint point) const { return turn_clockwise(point, quarter_turns); }

GridPoint Projection::unturned(GridPoint point) const { return turn_clockwise(point, 4 - quarter_turns); }

WorldPoint Projection::to_world(GridPoint point) const {
  const auto [x, y] = turned(point);
  if (top_down) return {x * tile_height, y * tile_height};
  return {(x - y) * tile_width / 2, (x + y) * tile_height / 2};
}

GridPoint Projection::to_grid(WorldPoint point) const {
  if (top_down) return unturned({point.x / tile_height, point.y / tile_height});
  const double across = point.x / tile_width;
  const double down = point.y / tile_height;
  return unturned({down + across, down - across});
}

ScreenPoint Lens::to_screen(GridPoint point, bool raised) const {
  const WorldPoint world = projection.to_world(point);
  return origin + ScreenPoint{world.x, world.y - (raised ? projection.lift() : 0)} * zoom;
}

GridPoint Lens::to_grid(ScreenPoint point) const {
  return projection.to_grid({(point.x - origin.x) / zoom, (point.y - origin.y) / zoom});
}

Quad Lens::outline(TileRect rect, double margin, bool raised) const {
  const GridPoint half{rect.width / 2.0 + margin, rect.height / 2.0 + margin};
  return corners_between(*this, centre_of(rect) - half, centre_of(rect) + half, raised);
}

Quad Lens::square(GridPoint centre, double side, bool raised) const {
  const GridPoint half{side / 2, side / 2};
  return corners_between(*this, centre - half, centre + half, raised);
}

TileRect Lens::tiles_in(ScreenRect area) const {
  // Far enough to be off any board, and near enough for int.
  constexpr double limit = 2.0 * max_board_side;
  TileRect tiles;
  for (const double x : {area.x, area.x + area.width}) {
    for (const double y : {area.y, area.y + area.height}) {
      const GridPoint corner = to_grid({x, y});
      tiles =
          bounding(tiles, rect_of(tile_at({std::clamp(corner.x, -limit, limit), std::clamp(corner.y, -limit, limit)})));
    }
  }
  // Blocks and flags stand up into the area from just below it.
  return tiles.grown(1);
}

TileRect squares_holding(TileRect tiles, int side) {
  if (tiles.empty()) return {};
  const auto square = [side](int tile) { return (tile < 0 ? tile - side + 1 : tile) / side; };
  const TilePos first{square(tiles.x), square(tiles.y)};
  return {first.x, first.y, square(tiles.right() - 1) - first.x + 1, square(tiles.bottom() - 1) - first.y + 1};
}

ScreenRect bounds_of(const Quad& corners) {
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  return {left, top, right - left, bottom - top};
}

Lens centred_lens(Projection projection, double zoom, BoardSize board, ScreenPoint centre) {
  return {projection, zoom, centre - Lens{projection, zoom}.to_screen(centre_of(board.rect()))};
}

double zoom_to_fit(Projection projection, BoardSize board, ScreenRect area) {
  const double rim = projection.top_down ? 0.45 : 0.3;
  const ScreenRect extent = bounds_of(Lens{projection}.outline(board.rect(), rim));
  return std::min(std::max(area.width, 1.0) / extent.width, std::max(area.height, 1.0) / extent.height);
}

}  // namespace isosweep::view
