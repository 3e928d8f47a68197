#include "client/view/scenery/ground_layer.hpp"

#include <span>

#include "client/view/paint/scatter.hpp"
#include "client/view/paint/shapes.hpp"
#include "client/view/scenery/mesh.hpp"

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
constexpr RampAxis wild_axis{-0.25, 0.25, 64};  // covered land below 0, in four of a mesh's cells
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

// `life` is about 0.25 for each tile from the turf's edge.
MeshPoint turf_at(const Terrain& terrain, GridPoint point, double life) {
  return {gfx::point_at(river_axis.texel_of(terrain.river(point)),
                        growth_axis.texel_of(std::min(life, 0.15 + terrain.woods(point)))),
          terrain.light_on_grass(point), life < -0.1 ? 1U : 0U};
}

// From afar woods would be smaller than the mesh, so they are drawn larger than life, and rivers not at all.
double magnification(const Lens& lens) { return std::min(lens.zoom / min_life_zoom, 1.0); }

// The triangles that a river may cross, in white.
std::vector<gfx::Vertex> rivers_among(const std::vector<gfx::Vertex>& mesh) {
  std::vector<gfx::Vertex> wet;
  for (std::size_t first = 0; first < mesh.size(); first += 3) {
    const auto [least, most] = std::minmax({mesh[first].texel.x, mesh[first + 1].texel.x, mesh[first + 2].texel.x});
    if (most < river_axis.texel_of(-1.5) || least > river_axis.texel_of(1.5)) continue;
    for (const gfx::Vertex& corner : std::span(mesh).subspan(first, 3))
      wet.push_back({corner.position, gfx::white, corner.texel});
  }
  return wet;
}

}  // namespace

void GroundLayer::draw_coast(gfx::Surface& surface, const Palette& palette, const Terrain& terrain, const Lens& lens,
                             ScreenRect area) {
  if (palette.scenery != colors_ || terrain.unit() != unit_ || lens.zoom != zoom_) {
    colors_ = palette.scenery;
    unit_ = terrain.unit();
    zoom_ = lens.zoom;
    paint_ramps(surface);
  }
  const double unit = terrain.unit();
  const double slack = mesh_slack(lens);
  const double height =
      std::round(std::clamp((lens.projection.top_down ? 7 : 15) * lens.zoom * std::pow(unit, 0.75), 3.0, 64.0));
  // The sea lies lower than the land, so its meshes are drawn that much farther down.
  const ScreenRect higher{area.x, area.y - 1.3 * height, area.width, area.height + 1.3 * height};
  const TileRect tiles = lens.tiles_in(higher.grown(16));
  if (intersection(tiles, terrain.board().rect()) == tiles) return;
  const double magnified = magnification(lens);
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
}

void GroundLayer::draw_ground(gfx::Surface& surface, const Terrain& terrain, const Land& land, bool all_settled,
                              const Lens& lens, ScreenRect area) {
  const double slack = mesh_slack(lens);
  const double magnified = magnification(lens);
  const double scale = land.empty() ? unit_ : std::min(unit_, Land::largest_bleed_scale);
  const double farthest_wild = Terrain::max_bleed * scale;
  // Without the land, a map covers the board.
  const double innermost = land.empty() ? -slack : -max_board_side;
  const auto wildness = [&](GridPoint point) { return all_settled ? 0 : land.wildness(point); };

  const auto turf = [&](GridPoint point) {
    const bool inland = terrain.off_board(point) < -5 - slack;
    MeshPoint found =
        turf_at(terrain, point * magnified, inland ? 2 : -0.25 * unit_ * magnified * terrain.off_cliff(point));
    if (magnified < 1) found.texel.x = 0;
    return found;
  };
  surface.draw(mesh_over(lens, area, turf,
                         [&](GridPoint point) {
                           const double off = terrain.off_board(point);
                           return off < innermost || off > Terrain::max_rim * unit_ + slack ||
                                  (off < -slack && wildness(point) > 0.9);
                         }),
               {grass_ramp_.get()});

  const auto wild_edge = [&](GridPoint point) {
    const double off = terrain.off_board(point);
    const double edge = 2 * (0.6 - wildness(point));
    return off < -slack
               ? edge
               : std::max({edge, off - terrain.bleed(point, scale), unit_ * (terrain.off_cliff(point) + 0.15)});
  };
  std::vector<gfx::Vertex> wild = mesh_over(
      lens, area,
      [&](GridPoint point) -> MeshPoint {
        const double edge = wild_edge(point) / (4 * slack);
        return {gfx::point_at(magnified < 1 ? 0 : river_axis.texel_of(terrain.river(point)), wild_axis.texel_of(edge)),
                terrain.wild_color(colors_, point * magnified), edge > 0.1 ? 1U : 0U};
      },
      [&](GridPoint point) {
        const double off = terrain.off_board(point);
        return off < innermost || off > farthest_wild + slack || wildness(point) < 0.4;
      });
  surface.draw(wild, {wild_ramp_.get()});
  surface.draw(rivers_among(wild), {river_ramp_.get()});
}

void GroundLayer::paint_ramps(gfx::Surface& surface) {
  const double pixel = 1 / (22 * zoom_);  // in tiles
  const double blur = 0.8 * pixel / unit_;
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
  const auto wild = [](double edge) { return ease_between(0.015, -0.015, edge); };
  wild_ramp_ = make_ramp(surface, river_axis, wild_axis, [&](double river, double edge) {
    return faded(mix(gfx::rgb(0xc4c8d0), gfx::white, ease_between(1, 1.9, std::abs(river))), wild(edge));
  });
  river_ramp_ = make_ramp(surface, river_axis, wild_axis, [&](double river, double edge) {
    const gfx::Color water =
        mix(mix(colors.sea, colors.shallows, 0.25 + 0.3 * std::abs(river)), colors.wild.back(), 0.25);
    const double soft = std::min(0.8 * pixel, 0.4);
    return faded(water, wild(edge) * ease_between(1 + soft, 1 - soft, std::abs(river)));
  });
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
