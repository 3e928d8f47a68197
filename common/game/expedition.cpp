#include "common/game/expedition.hpp"

#include "common/game/drafts.hpp"
#include "common/game/island.hpp"

namespace isosweep::game {
namespace {

Sector& draft_sector(TilesDraft& draft, std::size_t index) {
  draft.tiles->sectors.resize(sectors_in_chunk);
  return draft.tiles->sectors[index];
}

bool has_covered_safe_tile(const ChunkCells& cells, const MineLayout& layout, TileRect rect) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) {
      if (!is_number(cells[{x, y}]) && !layout.is_mine({x, y})) return true;
    }
  }
  return false;
}

// The largest first, and of two who did as much, the one who began first.
std::vector<Share> crew_of(std::vector<Share> shares) {
  std::erase_if(shares, [](Share share) { return share.player == nobody; });
  std::stable_sort(shares.begin(), shares.end(), [](Share a, Share b) { return a.tiles > b.tiles; });
  shares.resize(std::min(shares.size(), max_crew));
  return shares;
}

// A sliver at the board's edge may be all mines. Nothing is ever opened there, so it is cleared with the last sector.
void clear_sectors_without_safe_tiles(ecs::World& world) {
  const Rules& rules = world.resource<Rules>();
  const Status& status = world.resource<Status>();
  const BoardSize grid = sector_grid(rules.size);
  if (status.revealed < rules.safe_tiles() || status.sectors_cleared == grid.tiles()) return;
  const ChunkCells all_covered;
  for_each_tile(grid.rect(), [&](TilePos position) {
    // The layout is asked first, so that the other sectors' chunks need not be read.
    if (has_covered_safe_tile(all_covered, *world.resource<Mines>().layout, sector_rect(rules.size, position))) return;
    if (!in_cleared_sector(world, first_tile_of(position))) clear_sector(world, position);
  });
}

}  // namespace

bool is_out_of_reach(const ecs::World& world, const Command& command) {
  const bool needs_reach =
      command.action == Action::flag || (command.action == Action::reveal && command.player != nobody);
  if (!needs_reach || current_cell(world, command.tile) != Cell::covered) return false;
  bool touches_number = false;
  for_each_neighbour(world.resource<Rules>().size, command.tile,
                     [&](TilePos tile) { touches_number = touches_number || is_number(current_cell(world, tile)); });
  return !touches_number;
}

bool in_cleared_sector(const ecs::World& world, TilePos tile) {
  return sector_at(current_tiles(world, chunk_of(tile)), tile).cleared_at.has_value();
}

void add_shares(TilesDraft& draft, PlayerId player, const SectorTally& tally) {
  for (std::size_t index = 0; index < tally.size(); ++index) {
    if (tally[index] == 0) continue;
    auto& shares = draft_sector(draft, index).shares;
    const auto own = std::find_if(shares.begin(), shares.end(), [&](Share share) { return share.player == player; });
    (own == shares.end() ? shares.emplace_back(Share{player}) : *own).tiles += tally[index];
    draft.worked_sectors |= 1U << index;
    draft.last_openers[index] = player;
  }
}

// A hint may arrive after a teammate has cleared its sector.
void blemish_sector(ecs::World& world, TilePos tile) {
  if (in_cleared_sector(world, tile)) return;
  draft_sector(draft_tiles(world, chunk_of(tile)), sector_index(tile)).blemished = true;
}

void note_landing(ecs::World& world, TilePos tile) {
  if (world.resource<Status>().landings++ > 0) world.resource<Changes>().landings.push_back(tile);
}

void note_move(ecs::World& world, const Command& command) {
  const auto& index = world.resource<PlayerIndex>();
  const auto found = index.find(command.player);
  auto* draft = found == index.end() ? nullptr : world.find<PlayerDraft>(found->second);
  if (!draft) return;
  draft->player.moved_at = world.resource<Status>().stepped_at;
  if (is_click(command)) draft->player.place = command.tile;
}

void inherit_freeze(ecs::World& world, PlayerId heir, PlayerId from) {
  const Player* known = current_player(world, from);
  const Player other = known ? *known : Player{};
  inherit(draft_player(world, heir), other, world.resource<Status>().stepped_at);
}

void clear_sector(ecs::World& world, TilePos position) {
  auto& status = world.resource<Status>();
  const TilePos corner = first_tile_of(position);
  TilesDraft& draft = draft_tiles(world, chunk_of(corner));
  TileRect flagged;
  for_each_tile(sector_rect(world.resource<Rules>().size, position), [&](TilePos tile) {
    if (draft.tiles->cells[tile] != Cell::covered) return;
    draft.tiles->cells[tile] = Cell::flagged;
    ++status.flags;
    flagged = bounding(flagged, rect_of(tile));
  });
  if (!flagged.empty()) note_change(draft, flagged);

  Sector& sector = draft_sector(draft, sector_index(corner));
  sector.shares = crew_of(std::move(sector.shares));
  sector.cleared_at = status.stepped_at;
  sector.cleared_by = sector.shares.empty() ? nobody : sector.shares.front().player;
  sector.finished_by = draft.last_openers[sector_index(corner)];
  ++status.sectors_cleared;
  world.resource<Changes>().cleared_sectors.push_back({position, sector.cleared_by, !sector.blemished});
  reach_site(world, position, sector.finished_by);
  if (sector.cleared_by == nobody) return;
  Player& player = draft_player(world, sector.cleared_by);
  ++player.sectors;
  player.perfect += sector.blemished ? 0 : 1;
}

void clear_sectors(ecs::World& world) {
  const BoardSize size = world.resource<Rules>().size;
  world.each<TilesDraft, ChunkPos>([&](ecs::Entity, const TilesDraft& draft, ChunkPos chunk) {
    for_each_tile(sectors_of(size, chunk), [&](TilePos position) {
      const bool worked = (draft.worked_sectors >> sector_index(first_tile_of(position)) & 1U) != 0;
      if (worked &&
          !has_covered_safe_tile(draft.tiles->cells, *world.resource<Mines>().layout, sector_rect(size, position))) {
        clear_sector(world, position);
      }
    });
  });
  clear_sectors_without_safe_tiles(world);
}

}  // namespace isosweep::game
