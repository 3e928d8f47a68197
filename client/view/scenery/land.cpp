#include "client/view/scenery/land.hpp"

namespace isosweep::view {

Land::Land(const world::Replica& replica, TileRect tiles, world::TimePoint now)
    : board_(replica.game().size()),
      sectors_(squares_holding(intersection(tiles.grown(sector_side), board_.rect()), sector_side)),
      plots_(static_cast<std::size_t>(sectors_.area())) {
  const world::Sectors sectors(replica.entities(), true);
  for_each_tile(sectors_, [&](TilePos position) {
    const TilePos first{position.x * sector_side, position.y * sector_side};
    const world::Sector sector = sectors.at(first);
    if (!sector.cleared) return;
    const world::Chunk* chunk = replica.chunk(chunk_of(first));
    plots_[sectors_.index(position)] = {sector, chunk ? chunk->batch_revisions[world::batch_of(first)] : 0};
    has_life_ = true;
  });
  replica.entities().each<world::Bloom, world::Lifetime>(
      [&](ecs::Entity, const world::Bloom& bloom, const world::Lifetime& lifetime) {
        // By its end it has also released all that stood back from it in the sectors around.
        const double whole_way = std::hypot(bloom.tiles.width, bloom.tiles.height) / 2 + 2 * max_clearance;
        for_each_tile(intersection(squares_holding(bloom.tiles, sector_side), sectors_), [&](TilePos position) {
          Plot& plot = plots_[sectors_.index(position)];
          plot.blooming = plot.sector.cleared;
          plot.origin = centre_of(bloom.tiles);
          plot.spread = whole_way * lifetime.progress(now);
        });
      });
}

const Land::Plot& Land::plot(TilePos sector) const {
  static constexpr Plot barren{};
  return sectors_.contains(sector) ? plots_[sectors_.index(sector)] : barren;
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

bool Land::grows_over(TilePos tile, Cell cell) const {
  return has_life_ && clearance(centre_of(tile)) > (is_number(cell) ? numbers_margin : flags_margin);
}

void Land::list_changes(const Land& before, Damage& damage) const {
  // A change reaches as far as the clearance does, and then as far as the tallest thing that stands there.
  constexpr int reach = static_cast<int>(max_clearance) + 3;
  for_each_tile(intersection(sectors_, before.sectors_), [&](TilePos sector) {
    if (plot(sector) != before.plot(sector)) damage.push_back(tiles_of(rect_of(sector), sector_side).grown(reach));
  });
}

}  // namespace isosweep::view
