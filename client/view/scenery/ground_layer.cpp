#include "client/view/scenery/ground_layer.hpp"

#include "client/view/paint/scatter.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::view {
namespace {

// The values of a field that one side of a ramp covers.
struct RampAxis {
  double low;
  double high;
  int texels;

  [[nodiscard]] double texel_of(double value) const { return (value - low) / (high - low) * texels; }
  [[nodiscard]] double value_of(int texel) const { return low + (texel + 0.5) / texels * (high - low); }
};

constexpr RampAxis depth_axis{-1, 6, 1024};  // in units from the water's edge
constexpr RampAxis swell_axis{0, 1, 4};
constexpr RampAxis cliff_axis{-1, 1, 256};
constexpr RampAxis river_axis{-2, 2, 128};
constexpr RampAxis growth_axis{-0.15, 1.15, 128};  // nothing below 0, then the turf's edge, then meadow to forest

double ease_between(double from, double to, double value) {
  const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

template <typename ColorAt>
std::unique_ptr<gfx::Texture> make_ramp(gfx::Surface& surface, RampAxis across, RampAxis down, ColorAt color_at) {
  const TileRect texels{0, 0, across.texels, down.texels};
  std::vector<gfx::Color> pixels(static_cast<std::size_t>(texels.area()));
  for_each_tile(texels,
                [&](TilePos at) { pixels[texels.index(at)] = color_at(across.value_of(at.x), down.value_of(at.y)); });
  std::unique_ptr<gfx::Texture> texture = surface.make_texture({texels.width, texels.height});
  texture->write({0, 0, texels.width, texels.height}, pixels);
  texture->set_smooth(true);
  return texture;
}

struct MeshPoint {
  gfx::Point texel{};
  gfx::Color color = gfx::white;
  unsigned unseen = 0;  // a bit for each reason; a cell is left out if its corners share one
};

// The lattice is fixed to the board, so that areas which are drawn apart meet without a seam.
std::vector<gfx::Vertex> mesh_over(const Lens& lens, ScreenRect area,
                                   const std::function<MeshPoint(GridPoint)>& sample) {
  const double down = lens.zoom < 0.5 ? 4 : 8;
  const double across = lens.projection.top_down ? down : 2 * down;
  const ScreenPoint first{lens.origin.x + std::floor((area.x - lens.origin.x) / across) * across,
                          lens.origin.y + std::floor((area.y - lens.origin.y) / down) * down};
  const TileRect lattice{0, 0, static_cast<int>(std::ceil((area.right() - first.x) / across)) + 1,
                         static_cast<int>(std::ceil((area.bottom() - first.y) / down)) + 1};
  const auto place = [&](TilePos at) { return first + ScreenPoint{at.x * across, at.y * down}; };
  std::vector<MeshPoint> points(static_cast<std::size_t>(lattice.area()));
  for_each_tile(lattice, [&](TilePos at) { points[lattice.index(at)] = sample(lens.to_grid(place(at))); });
  std::vector<gfx::Vertex> vertices;
  for_each_tile({0, 0, lattice.width - 1, lattice.height - 1}, [&](TilePos at) {
    const MeshPoint* above = &points[lattice.index(at)];
    const MeshPoint* below = above + lattice.width;
    if ((above[0].unseen & above[1].unseen & below[0].unseen & below[1].unseen) != 0) return;
    for (const TilePos step : {TilePos{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
      const MeshPoint& point = (step.y == 0 ? above : below)[step.x];
      vertices.push_back({to_gfx(place({at.x + step.x, at.y + step.y})), point.color, point.texel});
    }
  });
  return vertices;
}

// `life` is about 0.25 for each tile from the turf's edge.
MeshPoint turf_at(const Terrain& terrain, GridPoint point, double life) {
  return {gfx::point_at(river_axis.texel_of(terrain.river(point)),
                        growth_axis.texel_of(std::min(life, 0.15 + terrain.woods(point)))),
          terrain.light_on_grass(point), life < -0.1 ? 1U : 0U};
}

// How many tiles a mesh's cell can span. Farther than this from what is seen, a point need not be worked out.
double mesh_slack(const Lens& lens) { return 0.6 / lens.zoom; }

}  // namespace

void GroundLayer::draw_coast(gfx::Surface& surface, const Palette& palette, BoardSize board, const Lens& lens,
                             ScreenRect area) {
  if (palette.scenery != colors_ || board != board_ || lens.zoom != zoom_) {
    colors_ = palette.scenery;
    board_ = board;
    zoom_ = lens.zoom;
    paint_ramps(surface);
  }
  const Terrain terrain(board);
  const double unit = terrain.unit();
  const double slack = mesh_slack(lens);
  const double height =
      std::round(std::clamp((lens.projection.top_down ? 7 : 15) * lens.zoom * std::pow(unit, 0.75), 3.0, 64.0));
  // The sea lies lower than the land, so its meshes are drawn that much farther down.
  const ScreenRect higher{area.x, area.y - 1.3 * height, area.width, area.height + 1.3 * height};
  const TileRect tiles = lens.tiles_in(higher.grown(16));
  if (intersection(tiles, board.rect()) == tiles) return;
  // From so far away woods would be smaller than the mesh, so they are drawn larger than life, and rivers not at all.
  const double magnified = std::min(lens.zoom / min_life_zoom, 1.0);
  const auto lowered = [&](const gfx::Texture& ramp, double share) {
    return gfx::DrawState{&ramp, gfx::Blend::alpha, gfx::point_at(0.0, std::round(share * height))};
  };

  surface.draw(
      mesh_over(lens, higher,
                [&](GridPoint point) -> MeshPoint {
                  const double off = terrain.off_board(point);
                  if (off < -slack) return {.unseen = 1};
                  if (off > (Terrain::max_rim + 1.5 + depth_axis.high) * unit + slack) return {.unseen = 2};
                  const double depth = terrain.off_cliff(point) - terrain.beach_width(point);
                  return {gfx::point_at(depth_axis.texel_of(depth), swell_axis.texel_of(noise(point, 1.7 * unit, 1))),
                          gfx::white,
                          off < 0                   ? 1U
                          : depth > depth_axis.high ? 2U
                                                    : 0U};
                }),
      lowered(*sea_ramp_, 1));
  draw_waves(surface, terrain, lens, area);

  const GridPoint rightwards = lens.projection.to_grid({0.2 * tile_width * unit, 0});
  std::vector<gfx::Vertex> cliff = mesh_over(lens, higher, [&](GridPoint point) -> MeshPoint {
    const double off = terrain.off_board(point);
    if (off < -slack) return {.unseen = 1};
    if (off > Terrain::max_rim * unit + slack) return {.unseen = 2};
    const double edge = terrain.off_cliff(point);
    const double sun = std::clamp(0.55 - 2.4 * (terrain.off_cliff(point + rightwards) - edge), 0.0, 1.0);
    const gfx::Color rock = mix(lit(colors_.cliff, gfx::rgb(0x8c88a4)), colors_.cliff, sun);
    const gfx::Color falls = mix(colors_.shallows, colors_.foam, 0.55);
    return {gfx::point_at(cliff_axis.texel_of(edge), 0.5),
            mix(falls, rock, magnified < 1 ? 1 : ease_between(0.8, 1.2, std::abs(terrain.river(point)))),
            off < 0      ? 1U
            : edge > 0.3 ? 2U
                         : 0U};
  });
  std::vector<gfx::Vertex> shadow = cliff;
  for (gfx::Vertex& vertex : shadow) vertex.color = gfx::rgb(0x0c3048, 0x40);
  surface.draw(shadow, lowered(*cliff_ramp_, 1.3));
  // Strata, lighter towards the top.
  for (const double share : {1.0, 0.7, 0.4}) {
    surface.draw(cliff, lowered(*cliff_ramp_, share));
    for (gfx::Vertex& vertex : cliff) vertex.color = mix(vertex.color, colors_.sand, 0.13);
  }
  for (gfx::Vertex& vertex : cliff) vertex.color = mix(vertex.color, colors_.forest, 0.7);
  surface.draw(cliff, lowered(*cliff_ramp_, 0.16));

  surface.draw(mesh_over(lens, area,
                         [&](GridPoint point) -> MeshPoint {
                           const double off = terrain.off_board(point);
                           if (off < -slack) return {.unseen = 2};
                           if (off > Terrain::max_rim * unit + slack) return {.unseen = 1};
                           MeshPoint turf =
                               turf_at(terrain, point * magnified, -0.25 * unit * magnified * terrain.off_cliff(point));
                           if (magnified < 1) turf.texel.x = 0;
                           if (off < 0) turf.unseen |= 2U;
                           return turf;
                         }),
               {grass_ramp_.get()});
}

void GroundLayer::draw_grass(gfx::Surface& surface, const Land& land, const Lens& lens, ScreenRect area) {
  if (!land.has_life()) return;
  const Terrain terrain(board_);
  const double slack = mesh_slack(lens);
  surface.draw(mesh_over(lens, area,
                         [&](GridPoint point) -> MeshPoint {
                           const double off = terrain.off_board(point);
                           const double room = land.clearance(point);
                           if (off > 0.2 + slack || room < numbers_margin - slack) return {.unseen = 1};
                           const double ragged = room - numbers_margin - 0.1 - 0.6 * noise(point, 1.3, 2);
                           // Off the board it lies on the same grass, and only hides the edge.
                           MeshPoint turf = turf_at(
                               terrain, point, 0.25 * std::min(ragged, -terrain.unit() * terrain.off_cliff(point)));
                           if (off > 0.2) turf.unseen |= 1U;
                           return turf;
                         }),
               {grass_ramp_.get()});
}

void GroundLayer::paint_ramps(gfx::Surface& surface) {
  const double pixel = 1 / (22 * zoom_);  // in tiles
  const double blur = 0.8 * pixel / Terrain(board_).unit();
  const SceneryColors& colors = colors_;
  sea_ramp_ = make_ramp(surface, depth_axis, swell_axis, [&](double depth, double swell) {
    const auto past = [&](double edge) { return ease_between(edge - blur, edge + blur, depth); };
    gfx::Color water = mix(colors.shallows, colors.sea, 0.8 * ease_between(0.1, 2.2, depth) + 0.2 * past(1.25));
    water = mix(water, colors.deep_sea, 0.88 * ease_between(1.6, 5.9, depth) + 0.12 * past(3));
    const double surf = 1 - past(0.06 + 0.1 * swell) + (past(0.42) - past(0.5)) * 0.7 * ease_between(0.3, 0.8, swell);
    const gfx::Color sand = mix(colors.sand, colors.cliff, 0.22 * ease_between(-0.3, -0.1, depth));
    return mix(sand, mix(water, colors.foam, std::min(surf, 1.0)), past(0));
  });
  cliff_ramp_ = make_ramp(surface, cliff_axis, {0, 1, 1},
                          [&](double edge, double) { return faded(gfx::white, ease_between(blur, -blur, edge)); });
  grass_ramp_ = make_ramp(surface, river_axis, growth_axis, [&](double river, double growth) {
    const double soft = std::min(0.2 * pixel, 0.1);
    const auto past = [&](double edge) { return ease_between(edge - soft, edge + soft, growth); };
    const auto dry = [&](double edge) { return ease_between(edge - 4 * soft, edge + 4 * soft, std::abs(river)); };
    gfx::Color grass = mix(colors.meadow, colors.grass, 0.7 * ease_between(0.1, 0.65, growth) + 0.3 * past(0.42));
    grass = mix(grass, colors.forest, 0.7 * ease_between(0.6, 1.1, growth) + 0.3 * past(0.76));
    const gfx::Color water =
        mix(mix(colors.sea, colors.shallows, 0.55), colors.shallows, ease_between(0.3, 0.9, std::abs(river)));
    const gfx::Color bank = mix(mix(water, colors.foam, 0.4 * dry(0.88)), colors.sand, dry(1));
    return faded(mix(bank, grass, dry(1.25)), past(0));
  });
}

void GroundLayer::draw_waves(gfx::Surface& surface, const Terrain& terrain, const Lens& lens, ScreenRect area) const {
  constexpr int spacing = 56;
  const double length = std::clamp(22 * lens.zoom, 7.0, 22.0);
  const TilePos corner = tile_at({area.x - lens.origin.x, area.y - lens.origin.y});
  const TileRect pixels{corner.x, corner.y, static_cast<int>(area.width), static_cast<int>(area.height)};
  Shapes waves;
  for_each_tile(squares_holding(pixels.grown(spacing), spacing), [&](TilePos cell) {
    const ScreenPoint at =
        lens.origin + ScreenPoint{cell.x + scatter(cell.x, cell.y), cell.y + scatter(cell.y, cell.x + 3)} * spacing;
    const double strength = noise(centre_of(cell), 3, 5) * scatter(cell.x + 9, cell.y);
    if (strength < 0.25 || terrain.off_cliff(lens.to_grid(at)) < 3) return;
    for (const ScreenPoint shift : {ScreenPoint{}, ScreenPoint{0.7, 0.4} * length}) {
      const double half = length * (shift.x > 0 ? 0.55 : 1);
      const ScreenPoint crest = at + shift;
      waves.fill(std::array{crest + ScreenPoint{-half, 0}, crest + ScreenPoint{0, -1.4}, crest + ScreenPoint{half, 0},
                            crest + ScreenPoint{0, 0.8}},
                 faded(colors_.shallows, 0.5 * strength));
    }
  });
  waves.draw(surface);
}

}  // namespace isosweep::view
