#include "common/game/island.hpp"

#include <vector>

#include "common/game/components.hpp"
#include "common/game/drafts.hpp"
#include "common/game/expedition.hpp"
#include "common/game/opening.hpp"
#include "common/game/sectors.hpp"

namespace isosweep::game {
namespace {

// A flag alone answers nothing, since anyone can place one.
bool is_answered(const ecs::World& world, TilePos tile) {
  const Cell cell = current_cell(world, tile);
  if (cell != Cell::flagged) return cell != Cell::covered;
  return in_cleared_sector(world, tile) || !touches_covered_tile(world, tile);
}

bool is_solved(const ecs::World& world, const Pin& pin) {
  if (pin.awaits == Pin::Awaits::its_tile) return is_answered(world, pin.tile);
  return pin.awaits == Pin::Awaits::its_neighbours && !touches_covered_tile(world, pin.tile);
}

void remove_pin(ecs::World& world, TilePos tile) {
  if (pin_at(current_island(world), tile))
    std::erase_if(draft_island(world).pins, [tile](const Pin& pin) { return pin.tile == tile; });
}

void place_pin(ecs::World& world, const Command& command) {
  remove_pin(world, command.tile);
  if (command.text.empty() || current_island(world).pins.size() == max_pins) return;
  const Pin::Awaits awaits = !is_answered(world, command.tile)           ? Pin::Awaits::its_tile
                             : touches_covered_tile(world, command.tile) ? Pin::Awaits::its_neighbours
                                                                         : Pin::Awaits::nothing;
  draft_island(world).pins.push_back(
      {command.player, command.tile, command.text, world.resource<Status>().stepped_at, awaits});
}

void name_monument(ecs::World& world, const Command& command) {
  const Site* site = world.resource<Landscape>().site(sector_of(command.tile));
  if (!site || site->kind != SiteKind::ruin || !in_cleared_sector(world, command.tile)) return;
  std::vector<Monument>& monuments = draft_island(world).monuments;
  std::erase_if(monuments, [site](const Monument& monument) { return monument.sector == site->sector; });
  if (!command.text.empty() && monuments.size() < max_monuments)
    monuments.push_back({command.player, site->sector, command.text});
}

// A sliver that is all mines costs a landing too, or asking would tell that for nothing.
void spend_landing(ecs::World& world, TilePos tile) {
  if (current_island(world).landings_left == 0 || !world.resource<Status>().opening) return;
  const Sector& sector = sector_at(current_tiles(world, chunk_of(tile)), tile);
  if (sector.cleared_at || !sector.shares.empty()) return;
  const MineLayout& layout = *world.resource<Mines>().layout;
  if (layout.is_mine(tile)) {
    bool all_mines = true;
    for_each_tile(sector_rect(layout.size(), sector_of(tile)),
                  [&](TilePos other) { all_mines = all_mines && layout.is_mine(other); });
    if (!all_mines) return;
    clear_sector(world, sector_of(tile));
  } else {
    start_flood(world, {nobody, tile});
  }
  --draft_island(world).landings_left;
  world.resource<Changes>().landings.push_back(tile);
}

}  // namespace

Island without_texts_of(Island island, PlayerId player) {
  std::erase_if(island.pins, [player](const Pin& pin) { return pin.player == player; });
  std::erase_if(island.monuments, [player](const Monument& monument) { return monument.player == player; });
  return island;
}

void reach_site(ecs::World& world, TilePos sector, PlayerId finisher) {
  const Site* site = world.resource<Landscape>().site(sector);
  if (!site) return;
  Island& island = draft_island(world);
  if (site->kind == SiteKind::lighthouse) ++island.landings_left;
  if (site->kind == SiteKind::camp) ++island.shields;
  if (island.goal == sector) island.goal.reset();
  world.resource<Changes>().reached_sites.push_back({*site, finisher});
}

void apply_island_command(ecs::World& world, const Command& command) {
  // So that the game knows their name.
  if (command.action == Action::pin) draft_player(world, command.player);
  const TilePos sector = sector_of(command.tile);
  if (command.action == Action::land) spend_landing(world, command.tile);
  if (command.action == Action::goal && world.resource<Landscape>().site(sector) &&
      !in_cleared_sector(world, command.tile))
    draft_island(world).goal = sector;
  if (command.action == Action::no_goal && current_island(world).goal == sector) draft_island(world).goal.reset();
  if (command.action == Action::pin) place_pin(world, command);
  if (command.action == Action::unpin) remove_pin(world, command.tile);
  if (command.action == Action::name) name_monument(world, command);
}

void retire_pins(ecs::World& world) {
  if (current_island(world).pins.empty()) return;
  std::vector<TilePos> solved;
  world.each<TilesDraft, ChunkPos>([&](ecs::Entity, const TilesDraft& /*draft*/, ChunkPos chunk) {
    const TileRect reach = chunk_rect(world.resource<Rules>().size, chunk).grown(1);
    for (const Pin& pin : current_island(world).pins) {
      if (reach.contains(pin.tile) && is_solved(world, pin)) solved.push_back(pin.tile);
    }
  });
  for (const TilePos tile : solved) remove_pin(world, tile);
}

}  // namespace isosweep::game
