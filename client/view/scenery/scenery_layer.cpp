#include "client/view/scenery/scenery_layer.hpp"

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

// Outside an expedition no sector is anybody's, so a house takes the colour of a flag that stood close by.
int livery_at(const world::Replica& replica, GridPoint point, TilePos sector, int color) {
  if (replica.game().rules.traits().sectors) return color;
  for_each_tile(intersection(rect_of(tile_at(point)).grown(2), tiles_of(rect_of(sector), sector_side)),
                [&](TilePos tile) {
                  if (const PlayerId owner = replica.owner(tile); owner != nobody) color = replica.color_of(owner);
                });
  return color;
}

}  // namespace

bool SceneryLayer::shows_life(const BoardFrame& frame) {
  return frame.palette.look == Look::island && frame.viewpoint.zoom() >= min_life_zoom &&
         frame.viewpoint.detail() != Detail::overview;
}

void SceneryLayer::draw_island(gfx::Surface& surface, const BoardFrame& frame, const Lens& lens, ScreenRect area) {
  const BoardSize board = frame.viewpoint.board();
  ground_.draw_coast(surface, frame.palette, board, lens, area);
  // Only the tiles close to the area, because floats would lose the board's corners.
  const TileRect tiles = intersection(lens.tiles_in(area.grown(8)), board.rect());
  if (tiles.empty()) return;
  // A map is drawn at the height of the blocks, and leaves a sliver of this in view.
  const bool mapped = frame.viewpoint.detail() != Detail::blocks;
  Shapes bed;
  bed.fill(lens.outline(tiles, 0.06), mapped ? frame.palette.scenery.forest : frame.palette.grout);
  bed.draw(surface);
}

void SceneryLayer::draw_life(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens,
                             ScreenRect area) {
  const BoardSize board = frame.viewpoint.board();
  ground_.draw_grass(surface, land, lens, area);
  if (frame.viewpoint.detail() == Detail::flat && frame.replica.game().rules.traits().sectors)
    draw_territories(surface, land, board, lens, area);

  const Terrain terrain(board);
  const gfx::Color light = frame.palette.scenery.light;
  const auto shows = [&](GridPoint point, double reach) {
    const ScreenPoint at = lens.to_screen(point);
    const ScreenPoint extent = ScreenPoint{tile_width, tile_height} * (reach * lens.zoom) + ScreenPoint{3, 3};
    return area.overlaps({at.x - extent.x, at.y - extent.y, 2 * extent.x, 2 * extent.y});
  };
  std::vector<gfx::Vertex> strips;
  std::vector<Shown> props;
  for_each_tile(squares_holding(lens.tiles_in(area).grown(4), sector_side), [&](TilePos sector) {
    const TileRect tiles = tiles_of(rect_of(sector), sector_side);
    const world::Sector state = land.plot(sector).sector;
    const bool coastal = intersection(tiles, board.rect()) != tiles &&
                         terrain.off_board(centre_of(tiles)) < Terrain::max_rim * terrain.unit() + sector_side;
    if ((!state.cleared && !coastal) || !shows(centre_of(tiles), sector_side / 2.0 + 4)) return;
    const Plan& plan = plan_of(board, sector);
    for (const Strip& strip : plan.strips) {
      if (shows(strip.from, 3) && std::min(land.clearance(strip.from), land.clearance(strip.to)) > flags_margin)
        add_strip(strips, strip, lens, light);
    }
    for (const Placed& placed : standing_props(plan, sector, land, frame.replica)) {
      if (!shows(placed.at, reach_of(placed.prop))) continue;
      props.push_back({placed, lens.projection.to_world(placed.at),
                       placed.prop < Prop::boat ? 0 : livery_at(frame.replica, placed.at, sector, state.color)});
    }
  });
  draw_strips(surface, strips);
  draw_props(surface, std::move(props), lens, light);
}

const Plan& SceneryLayer::plan_of(BoardSize board, TilePos sector) {
  constexpr std::size_t plans_kept = 2048;
  if (board != board_ || plans_.size() > plans_kept) plans_.clear();
  board_ = board;
  const auto [entry, is_new] = plans_.try_emplace(sector);
  if (is_new) entry->second = plan_sector(board, sector);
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

void SceneryLayer::draw_props(gfx::Surface& surface, std::vector<Shown> props, const Lens& lens, gfx::Color light) {
  if (props.empty()) return;
  // Closer than this they are stretched, which keeps the texture within what every driver allows.
  constexpr double sharpest_zoom = 2.5;
  const double shown_zoom = lens.zoom * (lens.projection.top_down ? top_down_prop_scale : 1);
  const double zoom = std::min(shown_zoom, sharpest_zoom);
  if (zoom != atlas_zoom_) atlas_.reset(surface, static_cast<int>(720 * zoom) + 64, true);
  atlas_zoom_ = zoom;

  std::sort(props.begin(), props.end(), [](const Shown& a, const Shown& b) {
    return std::pair(a.foot.y, a.foot.x) < std::pair(b.foot.y, b.foot.x);
  });
  std::vector<gfx::Vertex> vertices;
  for (const auto& [placed, foot, color] : props) {
    const std::size_t body = 2 * static_cast<std::size_t>(placed.prop);
    if (!atlas_.has(body)) {
      const PropSprites sprites = paint_prop(placed.prop, zoom);
      atlas_.add(body, sprites.body);
      atlas_.add(body + 1, sprites.livery);
    }
    const ScreenPoint at = lens.origin + ScreenPoint{foot.x, foot.y} * lens.zoom;
    atlas_.place(vertices, body, at, light, placed.scale * shown_zoom / zoom);
    atlas_.place(vertices, body + 1, at, player_color(color), placed.scale * shown_zoom / zoom);
  }
  surface.draw(vertices, {atlas_.texture()});
}

}  // namespace isosweep::view
