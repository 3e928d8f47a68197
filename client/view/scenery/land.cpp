#include "client/view/scenery/land.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/view/camera/projection.hpp"
#include "client/view/scenery/terrain.hpp"

namespace isosweep::view {
namespace {

static_assert(world::batch_side == sector_side && Depths::margin <= sector_side);

// The tallest thing that can stand on a tile hides the ground so far away.
constexpr int tallest_reach = 4;

world::Revision revision_around(const world::Replica& replica, TilePos sector) {
  world::Revision latest = 0;
  for_each_tile(intersection(rect_of(sector).grown(1), block_grid(replica.game().size(), sector_side)),
                [&](TilePos other) {
                  const TilePos first{other.x * sector_side, other.y * sector_side};
                  if (const world::Chunk* chunk = replica.chunk(chunk_of(first)))
                    latest = std::max(latest, chunk->batch_revisions[world::batch_of(first)]);
                });
  return latest;
}

Land::Plot plot_of(const world::Replica& replica, const world::Sectors& sectors, TilePos sector, world::TimePoint now) {
  Land::Plot plot{sectors.at({sector.x * sector_side, sector.y * sector_side})};
  if (!plot.sector.cleared) return plot;
  if (const proto::Village* village = replica.island().village(sector)) {
    for (const PlayerId player : village->crew) plot.roofs.push_back(replica.color_of(player));
  }
  replica.entities().each<world::Bloom, world::Lifetime>(
      [&](ecs::Entity, const world::Bloom& bloom, const world::Lifetime& lifetime) {
        if (!squares_holding(bloom.tiles, sector_side).contains(sector)) return;
        // By its end it has also released all that stood back from it in the sectors around.
        const double whole_way = std::hypot(bloom.tiles.width, bloom.tiles.height) / 2 + 2 * Land::max_clearance;
        plot.blooming = true;
        plot.origin = centre_of(bloom.tiles);
        plot.spread = whole_way * lifetime.progress(now);
      });
  return plot;
}

}  // namespace

void Land::refresh(const world::Replica& replica, const Survey& survey, Damage& damage) {
  board_ = replica.game().size();
  bare_ = survey.bare;
  move_to(squares_holding(intersection(survey.tiles.grown(sector_side), board_.rect()), sector_side));
  if (!std::equal(spotlit_.begin(), spotlit_.end(), survey.spotlit.begin(), survey.spotlit.end())) {
    spotlit_.assign(survey.spotlit.begin(), survey.spotlit.end());
    for (Square& square : squares_) square = {square.plot, square.depths};
  }
  const world::Sectors sectors(replica.entities(), true);
  for_each_tile(sectors_, [&](TilePos sector) {
    Square& square = squares_[sectors_.index(sector)];
    measure(square, sector, replica, damage);
    Plot plot = bare_ ? Plot{} : plot_of(replica, sectors, sector, survey.now);
    if (plot == square.plot) return;
    square.plot = std::move(plot);
    damage.push_back(tiles_of(rect_of(sector), sector_side).grown(static_cast<int>(max_clearance) + tallest_reach));
  });
}

void Land::move_to(TileRect sectors) {
  if (sectors == sectors_) return;
  std::vector<Square> squares(static_cast<std::size_t>(sectors.area()));
  for_each_tile(intersection(sectors, sectors_),
                [&](TilePos sector) { squares[sectors.index(sector)] = std::move(squares_[sectors_.index(sector)]); });
  sectors_ = sectors;
  squares_ = std::move(squares);
}

void Land::measure(Square& square, TilePos sector, const world::Replica& replica, Damage& damage) const {
  const bool is_new = square.checked == 0;
  if (std::exchange(square.checked, replica.revisions().tiles) == replica.revisions().tiles) return;
  const world::Revision revision = revision_around(replica, sector);
  if (std::exchange(square.revision, revision) == revision && (!is_new || revision == 0)) return;
  const TileRect tiles = tiles_of(rect_of(sector), sector_side);
  const VisibleArea before = std::exchange(square.cells, replica.area(tiles.grown(Depths::margin)));
  if (before == square.cells) return;

  const Depths former = std::exchange(square.depths, Depths(square.cells, board_, spotlit_));
  const bool bleeds = !board_.rect().grown(-1).contains({tiles.x, tiles.y}) || tiles.right() >= board_.width ||
                      tiles.bottom() >= board_.height;
  TileRect changed;
  TileRect coast;
  for_each_tile(intersection(tiles, board_.rect()), [&](TilePos tile) {
    const int was = former.at(tile);
    const int is = square.depths.at(tile);
    if (was == is && (is != 0 || is_new || before.rect().empty() || before[tile] == square.cells[tile])) return;
    // Only deep in, where tall things come and go, does a change reach far.
    changed =
        bounding(changed, rect_of(tile).grown(std::clamp(std::max(std::abs(was), std::abs(is)) - 1, 1, tallest_reach)));
    if (bleeds && !board_.rect().grown(-1).contains(tile) && was * is <= 0) coast = bounding(coast, rect_of(tile));
  });
  if (!changed.empty()) damage.push_back(changed);
  const double bleed = Terrain::max_bleed * std::min(Terrain(replica).unit(), largest_bleed_scale);
  if (!coast.empty()) damage.push_back(coast.grown(static_cast<int>(bleed) + 2));
}

const Land::Plot& Land::plot(TilePos sector) const {
  static const Plot barren{};
  return sectors_.contains(sector) ? squares_[sectors_.index(sector)].plot : barren;
}

int Land::depth(TilePos tile) const {
  if (empty()) return -Depths::deepest;
  tile = {std::clamp(tile.x, 0, board_.width - 1), std::clamp(tile.y, 0, board_.height - 1)};
  const TilePos sector{tile.x / sector_side, tile.y / sector_side};
  if (!sectors_.contains(sector)) return -Depths::deepest;
  const int found = squares_[sectors_.index(sector)].depths.at(tile);
  return bare_ ? std::min(found, 0) : found;
}

double Land::room(GridPoint point) const {
  const TilePos tile = tile_at(point);
  const int steps = depth(tile);
  const double reach = std::abs(steps) - 0.5 - std::max(std::abs(point.x - tile.x), std::abs(point.y - tile.y));
  return std::copysign(std::max(reach, 0.0), steps);
}

double Land::wildness(GridPoint point) const {
  const TilePos first = tile_at(point - GridPoint{0.5, 0.5});
  const auto of = [&](int x, int y) { return 0.5 - 0.5 * std::clamp(depth({first.x + x, first.y + y}), -1, 1); };
  const double across = point.x - first.x;
  return std::lerp(std::lerp(of(0, 0), of(1, 0), across), std::lerp(of(0, 1), of(1, 1), across), point.y - first.y);
}

double Land::clearance(GridPoint point, Blooms blooms) const {
  // Only the four sectors round the nearest corner are close enough to count.
  const TilePos corner = tile_at({(point.x + 0.5) / sector_side, (point.y + 0.5) / sector_side});
  double least = max_clearance;
  for_each_tile({corner.x - 1, corner.y - 1, 2, 2}, [&](TilePos sector) {
    const Plot& here = plot(sector);
    if (here.sector.cleared && (!here.blooming || blooms == Blooms::over)) return;
    const TileRect tiles = intersection(tiles_of(rect_of(sector), sector_side), board_.rect());
    if (tiles.empty()) return;
    const GridPoint away = point - centre_of(tiles);
    double distance = std::max(std::abs(away.x) - tiles.width / 2.0, std::abs(away.y) - tiles.height / 2.0);
    if (here.blooming && blooms == Blooms::under_way)
      distance = std::max(distance, here.spread - (point - here.origin).length());
    least = std::min(least, distance);
  });
  return least;
}

bool Land::is_built_over(TilePos tile) const { return depth(tile) > 1 && clearance(centre_of(tile)) > 0; }

}  // namespace isosweep::view
