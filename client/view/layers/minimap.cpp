#include "client/view/layers/minimap.hpp"

#include "client/view/camera/interest.hpp"
#include "client/view/layers/marks.hpp"
#include "client/view/layers/sites.hpp"
#include "client/view/paint/emblems.hpp"

namespace isosweep::view {
namespace {

// Never too small to see, however large the board.
Quad window_on_map(const BoardFrame& frame, const Lens& map) {
  const ScreenRect window = frame.viewpoint.window();
  const ScreenPoint centre = map.to_screen(frame.viewpoint.lens().to_grid(window.centre()));
  const double scale = std::max(map.zoom / frame.viewpoint.zoom(), 0.7 * frame.rem / window.width);
  const ScreenPoint half = ScreenPoint{window.width, window.height} * (scale / 2);
  return {centre - half, centre + ScreenPoint{half.x, -half.y}, centre + half, centre + ScreenPoint{-half.x, half.y}};
}

void add_player_dot(Shapes& shapes, ScreenPoint centre, double radius, int color) {
  shapes.fill(ellipse(centre, radius + 1, radius + 1), ink_color());
  shapes.fill(ellipse(centre, radius, radius), player_color(color));
  for (const auto& polygon : player_emblem(color, {centre.x, centre.y}, 0.7 * radius)) {
    std::vector<ScreenPoint> corners;
    corners.reserve(polygon.size());
    for (const WorldPoint corner : polygon) corners.push_back({corner.x, corner.y});
    shapes.fill(corners, ink_color());
  }
}

}  // namespace

void Minimap::draw(gfx::Surface& surface, const BoardFrame& frame, ScreenRect area) {
  const BoardSize board = frame.viewpoint.board();
  const Lens map = lens_for(frame.viewpoint, area);
  Damage unused;
  if (const auto whole = whole_overview(board, frame.replica.game().rules.mode)) {
    overview_.refresh(surface, frame.replica, *whole, frame.palette, unused);
    overview_.draw(surface, map);
  } else {
    tiles_.refresh(frame.replica, board.rect(), frame.palette, unused);
    tiles_.draw(surface, frame.replica, map, board.rect());
  }

  shapes_.clear();
  const bool island = frame.palette.look == Look::island;
  const Quad edge = map.outline(board.rect(), 0, true);
  if (island) shapes_.glow(edge, 3, frame.palette.scenery.shallows);
  shapes_.stroke(edge, 1.5, island ? frame.palette.scenery.grass : frame.palette.block_left);
  if (!frame.viewpoint.shows_whole_board() || !frame.viewpoint.playable())
    add_last_places(shapes_, frame, map, 0.25 * frame.rem);
  const auto dot = [&](TilePos tile, double radius) { return ellipse(map.to_screen(centre_of(tile)), radius, radius); };
  const ecs::World& entities = frame.replica.entities();
  // On a huge island they would lie on top of each other.
  const bool sites_fit = tile_height * sector_side * map.zoom > 2;
  for (const auto& [sector, site] : frame.replica.island().sites) {
    const bool is_goal = frame.replica.island().goal == sector;
    if (site.cleared || !(sites_fit || is_goal)) continue;
    const TilePos middle = world::middle_of_sector(board, sector);
    const double radius = (is_goal ? 0.26 : 0.1) * frame.rem;
    shapes_.fill(dot(middle, radius + 0.8), ink_color());
    shapes_.fill(dot(middle, radius), is_goal ? site_color() : gfx::white);
  }
  entities.each<world::Cursor, proto::PlayerInfo>([&](ecs::Entity, const world::Cursor& cursor,
                                                      const proto::PlayerInfo& player) {
    if (player.id == frame.replica.me()) return;
    add_player_dot(shapes_, map.to_screen(centre_of(cursor.tile)), 0.3 * frame.rem, frame.replica.color_of(player.id));
  });
  entities.each<world::Marker>([&](ecs::Entity, const world::Marker& marker) {
    shapes_.stroke(dot(marker.tile, 0.45 * frame.rem), 2, player_color(frame.replica.color_of(marker.player)));
  });
  if (!frame.viewpoint.shows_whole_board())
    shapes_.stroke(window_on_map(frame, map), 1.5, island ? gfx::white : frame.palette.hover_line);
  shapes_.draw(surface);
}

Lens Minimap::lens_for(const Viewpoint& viewpoint, ScreenRect area) {
  const double zoom = zoom_to_fit(viewpoint.projection(), viewpoint.board(), area.grown(-4));
  return centred_lens(viewpoint.projection(), zoom, viewpoint.board(), area.centre());
}

}  // namespace isosweep::view
