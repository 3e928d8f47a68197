#include "client/view/scenery/terrain.hpp"

#include "client/view/paint/palette.hpp"
#include "client/view/paint/scatter.hpp"

namespace isosweep::view {
namespace {

// Above 0 where the ground faces the sun.
double sunward(GridPoint point, double size, int seed) {
  const GridPoint step{0.12 * size, -0.03 * size};
  return (noise(point + step, size, seed) - noise(point - step, size, seed)) * 3;
}

}  // namespace

double noise(GridPoint point, double size, int seed) {
  // The lattice is turned, so that no feature follows the tiles.
  const double x = (0.88 * point.x + 0.47 * point.y) / size + 0.37 * seed;
  const double y = (0.88 * point.y - 0.47 * point.x) / size + 0.61 * seed;
  const double left = std::floor(x);
  const double top = std::floor(y);
  const double across = (x - left) * (x - left) * (3 - 2 * (x - left));
  const double down = (y - top) * (y - top) * (3 - 2 * (y - top));
  const int column = static_cast<int>(left) + 977 * seed;
  const int row = static_cast<int>(top);
  return (scatter(column, row) * (1 - across) + scatter(column + 1, row) * across) * (1 - down) +
         (scatter(column, row + 1) * (1 - across) + scatter(column + 1, row + 1) * across) * down;
}

Terrain::Terrain(const world::Replica& replica)
    : board_(replica.game().size()),
      landscape_(replica.island().landscape),
      seed_(16 * (replica.game().rules.landscape == 0 ? (board_.width * 31 + board_.height) % 997
                                                      : replica.game().rules.landscape % 65'521)),
      unit_(std::max(0.9, std::pow(std::sqrt(1.0 * board_.tiles()) / 38, 0.92))) {}

GridPoint Terrain::past_edges(GridPoint point) const {
  return {std::abs(point.x - (board_.width - 1) / 2.0) - board_.width / 2.0,
          std::abs(point.y - (board_.height - 1) / 2.0) - board_.height / 2.0};
}

double Terrain::off_board(GridPoint point) const {
  const auto [x, y] = past_edges(point);
  return x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y);
}

double Terrain::off_cliff(GridPoint point) const {
  const double capes = noise(point, 7 * unit_, seed_);
  const double rim = 0.6 + 2.8 * capes * capes + 0.9 * noise(point, 2.4 * unit_, seed_ + 1) +
                     0.3 * noise(point, 0.8 * unit_, seed_ + 2);
  return off_board(point) / unit_ - rim;
}

double Terrain::beach_width(GridPoint point) const { return 1.9 * noise(point, 5 * unit_, seed_ + 3) - 0.45; }

double Terrain::river(GridPoint point) const {
  const double level = 0.76 * noise(point, 37, seed_ + 4) + 0.19 * noise(point, 10, seed_ + 5) +
                       0.05 * noise(point, 3.7, seed_ + 14) - 0.42;
  const double lakes = noise(point, 21, seed_ + 6);
  return level / (0.012 + 0.04 * lakes * lakes * lakes);
}

double Terrain::woods(GridPoint point) const {
  return std::clamp(1.25 * noise(point, 12, seed_ + 7) + 0.45 * noise(point, 3.5, seed_ + 8) - 0.35, 0.0, 1.0);
}

gfx::Color Terrain::light_on_grass(GridPoint point) const {
  return mix(gfx::rgb(0xc6d6dc), gfx::rgb(0xfffff6), std::clamp(0.72 + 0.5 * sunward(point, 8, seed_ + 9), 0.0, 1.0));
}

GridPoint Terrain::among_regions(GridPoint point) const {
  const auto wander = [&](int seed) { return 9 * noise(point, 11, seed) + 3 * noise(point, 3.5, seed + 1) - 6; };
  constexpr double middle = (sector_side - 1) / 2.0;
  return GridPoint{point.x + wander(seed_ + 10) - middle, point.y + wander(seed_ + 12) - middle} * (1.0 / sector_side);
}

Region Terrain::region(GridPoint point) const { return landscape_.region(tile_at(among_regions(point))); }

gfx::Color Terrain::wild_color(const SceneryColors& colors, GridPoint point) const {
  gfx::Color ground;
  if (landscape_.has_regions()) {
    const GridPoint place = among_regions(point);
    const TilePos first = tile_at(place - GridPoint{0.5, 0.5});
    const auto share = [](double along) { return std::clamp(5 * along - 2, 0.0, 1.0); };
    const auto of = [&](int x, int y) {
      return colors.wild[static_cast<std::size_t>(landscape_.region({first.x + x, first.y + y}))];
    };
    const double across = share(place.x - first.x);
    ground = mix(mix(of(0, 0), of(1, 0), across), mix(of(0, 1), of(1, 1), across), share(place.y - first.y));
  } else {
    const double drift = std::clamp(3.2 * noise(point, 8 * unit_, seed_ + 10) - 1.6, -1.0, 1.0);
    const Region towards = drift < 0 ? Region::forest : Region::heath;
    ground = mix(colors.wild.front(), colors.wild[static_cast<std::size_t>(towards)], 0.9 * std::abs(drift));
  }
  const double sun = 0.74 + 0.42 * sunward(point, 9, seed_ + 9) + 0.2 * sunward(point, 3.1, seed_ + 15);
  return lit(ground, mix(gfx::rgb(0xb0b4d0), gfx::white, std::clamp(sun, 0.0, 1.0)));
}

double Terrain::bleed(GridPoint point, double scale) const {
  return scale * (0.3 + 1.2 * noise(point, 3 * scale, seed_ + 11) + 0.5 * noise(point, scale, seed_ + 13));
}

}  // namespace isosweep::view
