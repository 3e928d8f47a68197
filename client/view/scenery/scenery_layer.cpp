#include "client/view/scenery/scenery_layer.hpp"

#include "client/view/layers/map_layers.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::view {
namespace {

constexpr int strip_texels = 10;

void add_strip(std::vector<gfx::Vertex>& vertices, const Strip& strip, const Lens& lens, gfx::Color light) {
  const GridPoint along = (strip.to - strip.from) * (1 / std::max((strip.to - strip.from).length(), 1e-6));
  const GridPoint aside = GridPoint{-along.y, along.x} * (strip.width / 2);
  // Pieces overlap a little, or a bend would open a gap.
  const GridPoint from = strip.from - along * 0.08;
  const GridPoint to = strip.to + along * 0.08;
  const auto corner = [&](GridPoint point, int texel) {
    return gfx::Vertex{to_gfx(lens.to_screen(point)), lit(strip.color, light), gfx::point_at(texel, 0)};
  };
  const auto corners = gfx::quad(corner(from - aside, 0), corner(to - aside, 0), corner(to + aside, strip_texels),
                                 corner(from + aside, strip_texels));
  vertices.insert(vertices.end(), corners.begin(), corners.end());
}

// Each player's sectors are edged with their colour, which fades inwards, as on a political map.
void draw_territories(gfx::Surface& surface, const Land& land, BoardSize board, const Lens& lens, ScreenRect area) {
  const double line = 0.11 / lens.zoom;  // in tiles, like the glow
  const double glow = std::min(0.6 / lens.zoom, sector_side / 2.0);
  std::vector<gfx::Vertex> vertices;
  for_each_tile(squares_holding(intersection(lens.tiles_in(area), board.rect()), sector_side), [&](TilePos sector) {
    const world::Sector state = land.plot(sector).sector;
    if (!state.cleared) return;
    const TileRect tiles = intersection(tiles_of(rect_of(sector), sector_side), board.rect());
    for (const TilePos way : {TilePos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const world::Sector other = land.plot({sector.x + way.x, sector.y + way.y}).sector;
      if (other.cleared && other.color == state.color) continue;
      const GridPoint out{way.x * tiles.width / 2.0, way.y * tiles.height / 2.0};
      const GridPoint along{way.y * tiles.width / 2.0, way.x * tiles.height / 2.0};
      const auto corner = [&](double side, double depth, double opacity) {
        const GridPoint point = centre_of(tiles) + out * std::max(1 - depth / out.length(), 0.0) + along * side;
        return gfx::Vertex{to_gfx(lens.to_screen(point)), faded(player_color(state.color), opacity)};
      };
      for (const auto& band :
           {gfx::quad(corner(-1, 0, 1), corner(1, 0, 1), corner(1, line, 1), corner(-1, line, 1)),
            gfx::quad(corner(-1, line, 0.62), corner(1, line, 0.62), corner(1, glow, 0), corner(-1, glow, 0))})
        vertices.insert(vertices.end(), band.begin(), band.end());
    }
  });
  surface.draw(vertices, {});
}

// From afar the tiles in play are patches of colour.
void draw_play(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens, ScreenRect area) {
  std::vector<gfx::Vertex> vertices;
  for_each_tile(intersection(lens.tiles_in(area).grown(1), frame.viewpoint.board().rect()), [&](TilePos tile) {
    if (land.depth(tile) != 0) return;
    const Cell cell = frame.replica.cell(tile);
    const gfx::Color color = cell == Cell::covered ? frame.palette.block_top
                             : is_open(cell)       ? frame.palette.floor
                                                   : mark_color(frame.replica, cell, tile, frame.palette);
    const Quad corners = lens.outline(rect_of(tile));
    for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) vertices.push_back({to_gfx(corners[corner]), color});
  });
  surface.draw(vertices, {});
}

}  // namespace

bool SceneryLayer::shows_life(const BoardFrame& frame) {
  return frame.palette.look == Look::island && frame.viewpoint.zoom() >= min_life_zoom &&
         frame.viewpoint.detail() != Detail::overview;
}

void SceneryLayer::draw(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens,
                        ScreenRect area) {
  const Terrain terrain(frame.replica);
  ground_.draw_coast(surface, frame.palette, terrain, lens, area);
  ground_.draw_ground(surface, terrain, land, land.empty() && frame.replica.game().phase == Phase::won, lens, area);
  if (land.empty()) return;
  const bool flat = frame.viewpoint.detail() == Detail::flat;
  if (flat && frame.replica.game().rules.traits().sectors) draw_territories(surface, land, terrain.board(), lens, area);
  draw_life(surface, frame, land, lens, area);
  if (flat) draw_play(surface, frame, land, lens, area);
}

void SceneryLayer::draw_life(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens,
                             ScreenRect area) {
  const Terrain terrain(frame.replica);
  const gfx::Color light = frame.palette.scenery.light;
  const gfx::Color dusk = mix(light, frame.palette.scenery.wild.back(), 0.5);
  // Where every covered tile can be played, blocks stand in the wilds.
  const bool has_wilds = frame.replica.game().rules.traits().reach;
  const auto shows = [&](GridPoint point, double reach) {
    const ScreenPoint at = lens.to_screen(point);
    const ScreenPoint extent = ScreenPoint{tile_width, tile_height} * (reach * lens.zoom) + ScreenPoint{3, 3};
    return area.overlaps({at.x - extent.x, at.y - extent.y, 2 * extent.x, 2 * extent.y});
  };

  std::vector<gfx::Vertex> strips;
  for_each_tile(squares_holding(lens.tiles_in(area).grown(4), sector_side), [&](TilePos sector) {
    const TileRect tiles = tiles_of(rect_of(sector), sector_side);
    if (terrain.off_board(centre_of(tiles)) > Terrain::max_rim * terrain.unit() + sector_side ||
        !shows(centre_of(tiles), sector_side / 2.0 + 4))
      return;
    const Plan& plan = plan_of(terrain, sector);
    for (const Strip& strip : plan.strips) {
      const auto is_clear = [&](GridPoint end) { return land.clearance(end) > 0.3 && land.depth(tile_at(end)) > 1; };
      if (land.plot(sector).sector.cleared && shows(strip.from, 3) && is_clear(strip.from) && is_clear(strip.to))
        add_strip(strips, strip, lens, light);
    }
    for (const Placed& placed : standing_props(plan, sector, land, frame.replica)) {
      if (shows(placed.at, reach_of(placed.prop))) props_.add(placed, light, player_color(placed.color));
    }
    for (const Placed& placed : plan.wild) {
      const double reach = reach_of(placed.prop) * placed.scale;
      if (has_wilds && shows(placed.at, reach) && -land.room(placed.at) >= reach) props_.add(placed, dusk, {});
    }
  });
  draw_strips(surface, strips);
  props_.draw(surface, lens, lens.zoom);
}

const Plan& SceneryLayer::plan_of(const Terrain& terrain, TilePos sector) {
  constexpr std::size_t plans_kept = 2048;
  const std::pair island(terrain.board(), 2 * terrain.seed() + (terrain.landscape().has_regions() ? 1 : 0));
  if (std::exchange(planned_for_, island) != island || plans_.size() > plans_kept) plans_.clear();
  const auto [entry, is_new] = plans_.try_emplace(sector);
  if (is_new) entry->second = plan_sector(terrain, sector);
  return entry->second;
}

void SceneryLayer::draw_strips(gfx::Surface& surface, std::span<const gfx::Vertex> strips) {
  if (!soft_edges_) {
    std::vector<gfx::Color> pixels(strip_texels, gfx::white);
    pixels.front().alpha = pixels.back().alpha = 0;
    soft_edges_ = surface.make_texture({strip_texels, 1});
    soft_edges_->write({0, 0, strip_texels, 1}, pixels);
    soft_edges_->set_smooth(true);
  }
  surface.draw(strips, {soft_edges_.get()});
}

}  // namespace isosweep::view
