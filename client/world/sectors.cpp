#include "client/world/sectors.hpp"

#include "client/world/people.hpp"
#include "client/world/tiles.hpp"

namespace isosweep::world {
namespace {

constexpr char unheard_sector = '?';

std::string& sector_symbols_of(ecs::World& world, int scale) {
  std::string& symbols = world.resource<ProgressMap>().sectors[scale];
  const TileRect blocks = block_grid(world.resource<Game>().info.size(), scale);
  symbols.resize(static_cast<std::size_t>(blocks.area()), unheard_sector);
  return symbols;
}

}  // namespace

Sector sector_from(char symbol) {
  const std::size_t index = proto::sector_symbols.find(symbol);
  if (index == std::string_view::npos || symbol == proto::uncleared_sector) return {};
  return {true, proto::is_perfect_sector(symbol), proto::sector_color(symbol)};
}

void apply_sectors(ecs::World& world, const proto::OverviewPatch& patch) {
  const TileRect rect = patch.blocks.rect;
  const bool one_for_all = patch.sectors.size() == 1;
  if (patch.scale < sector_side || (!one_for_all && std::ssize(patch.sectors) != rect.area())) return;
  std::string& symbols = sector_symbols_of(world, patch.scale);
  const TileRect blocks = block_grid(world.resource<Game>().info.size(), patch.scale);
  for_each_tile(intersection(rect, blocks), [&](TilePos block) {
    const char symbol = patch.sectors[one_for_all ? 0 : rect.index(block)];
    char& kept = symbols[blocks.index(block)];
    // A sector is cleared for good, and the overview may lag behind the event.
    if (symbol != proto::uncleared_sector || kept == unheard_sector) kept = symbol;
  });
}

void start_bloom(ecs::World& world, const proto::SectorCleared& event, TimePoint now) {
  constexpr std::size_t max_blooms = 64;
  const BoardSize board = world.resource<Game>().info.size();
  const TileRect sectors = block_grid(board, sector_side);
  if (!sectors.contains(event.sector)) return;
  char& symbol = sector_symbols_of(world, sector_side)[sectors.index(event.sector)];
  if (!sector_from(symbol).cleared) symbol = proto::sector_symbol(color_index(world, event.player), event.perfect);
  const TileRect tiles = intersection(
      {event.sector.x * sector_side, event.sector.y * sector_side, sector_side, sector_side}, board.rect());
  touch_overview(world, tiles);
  // On a large board, sectors far away are cleared all the time, and must not keep the window busy.
  if (world.count<Bloom>() < max_blooms && overlap(tiles, world.resource<Tiles>().view)) {
    world.create(Bloom{tiles}, Lifetime{now, now + std::chrono::milliseconds(2400)});
  }
}

void start_winning_bloom(ecs::World& world, TimePoint now) {
  const proto::GameInfo& game = world.resource<Game>().info;
  if (game.rules.traits().sectors) return;
  // The last flags drop first.
  using std::chrono::milliseconds;
  world.create(Bloom{game.size().rect()}, Lifetime{now + milliseconds(700), now + milliseconds(3500)});
}

Sectors::Sectors(const ecs::World& world, bool won_blooms) : board_(world.resource<Game>().info.size()) {
  const proto::GameInfo& game = world.resource<Game>().info;
  if (game.rules.traits().sectors) {
    map_ = &world.resource<ProgressMap>();
  } else if (won_blooms && game.phase == Phase::won) {
    const auto& scores = world.resource<Standings>().scores;
    everywhere_ = {true, game.mines_hit == 0 && game.hints == 0,
                   scores.empty() ? 0 : color_index(world, scores.front().player)};
  }
}

bool Sectors::is_known(TilePos tile) const {
  if (map_ == nullptr || !map_->sectors.contains(sector_side)) return false;
  const std::size_t index = block_grid(board_, sector_side).index({tile.x / sector_side, tile.y / sector_side});
  return map_->sectors.at(sector_side)[index] != unheard_sector;
}

Sector Sectors::at(TilePos tile, int scale) const {
  if (!board_.contains(tile)) return {};
  if (map_ == nullptr) return everywhere_;
  for (auto level = map_->sectors.lower_bound(scale); level != map_->sectors.end(); ++level) {
    const int side = level->first;
    if (scale <= sector_side && side > sector_side) break;
    const char symbol = level->second[block_grid(board_, side).index({tile.x / side, tile.y / side})];
    if (symbol != unheard_sector) return sector_from(symbol);
  }
  return {};
}

}  // namespace isosweep::world
