#include "client/view/minimap.hpp"

#include "client/view/interest.hpp"

namespace isosweep::view {
namespace {

// Never too small to see, however large the board.
Quad window_on_map(const Scene& scene, const Lens& map) {
  const ScreenRect window = scene.viewpoint.window();
  const ScreenPoint centre = map.to_screen(scene.viewpoint.lens().to_grid(window.centre()));
  const double scale = std::max(map.zoom / scene.viewpoint.zoom(), 0.7 * scene.rem / window.width);
  const ScreenPoint half = ScreenPoint{window.width, window.height} * (scale / 2);
  return {centre - half, centre + ScreenPoint{half.x, -half.y}, centre + half, centre + ScreenPoint{-half.x, half.y}};
}

}  // namespace

void Minimap::draw(sf::RenderTarget& target, const Scene& scene, ScreenRect area) {
  const BoardSize board = scene.viewpoint.board();
  const Lens map = lens_for(scene.viewpoint, area);
  if (const auto whole = whole_overview(board)) {
    overview_.draw(target, scene.replica, map, *whole, scene.palette);
  } else {
    tiles_.draw(target, scene.replica, map, board.rect(), scene.palette);
  }

  shapes_.clear();
  shapes_.stroke(map.outline(board.rect(), 0, true), 1.5, scene.palette.block_left);
  const auto dot = [&](TilePos tile, double radius) { return ellipse(map.to_screen(centre_of(tile)), radius, radius); };
  const ecs::World& entities = scene.replica.entities();
  entities.each<world::Cursor, proto::PlayerInfo>(
      [&](ecs::Entity, const world::Cursor& cursor, const proto::PlayerInfo& player) {
        if (player.id == scene.replica.me()) return;
        shapes_.fill(dot(cursor.tile, 0.16 * scene.rem + 1), ink_color());
        shapes_.fill(dot(cursor.tile, 0.16 * scene.rem), player_color(scene.replica.color_of(player.id)));
      });
  entities.each<world::Marker>([&](ecs::Entity, const world::Marker& marker) {
    shapes_.stroke(dot(marker.tile, 0.45 * scene.rem), 2, player_color(scene.replica.color_of(marker.player)));
  });
  if (!scene.viewpoint.shows_whole_board()) shapes_.stroke(window_on_map(scene, map), 1.5, scene.palette.hover_line);
  shapes_.draw(target);
}

Lens Minimap::lens_for(const Viewpoint& viewpoint, ScreenRect area) {
  const double zoom = zoom_to_fit(viewpoint.projection(), viewpoint.board(), area.grown(-2));
  return centred_lens(viewpoint.projection(), zoom, viewpoint.board(), area.centre());
}

}  // namespace isosweep::view
