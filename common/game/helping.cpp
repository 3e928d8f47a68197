#include "common/game/helping.hpp"

#include "common/game/drafts.hpp"

namespace isosweep::game {
namespace {

int open_tiles_around(const ecs::World& world, TilePos crater) {
  int count = 0;
  for_each_tile(intersection(rect_of(crater).grown(helping_reach), world.resource<Rules>().size.rect()),
                [&](TilePos tile) { count += is_number(current_cell(world, tile)) ? 1 : 0; });
  return count;
}

}  // namespace

void shield_or_strand(ecs::World& world, PlayerTile hit) {
  const TimePoint now = world.resource<Status>().stepped_at;
  Island& island = draft_island(world);
  std::erase_if(island.stranded, [&](PlayerTile other) {
    const Player* player = current_player(world, other.player);
    return other.player == hit.player || !player || player->frozen_until <= now;
  });
  if (island.shields == 0) return island.stranded.push_back(hit);
  --island.shields;
  draft_player(world, hit.player).frozen_until = now;
  world.resource<Changes>().shielded.push_back(hit.player);
}

// A move opens tiles in its own chunk and just beyond; the rest of a flood comes later, and helps nobody.
HelpingHand::HelpingHand(const ecs::World& world, const Command& move) : helper_(move.player) {
  if (move.player == nobody || move.by_bot || move.action > Action::chord) return;
  const TimePoint now = world.resource<Status>().stepped_at;
  const TileRect reach = chunk_rect(world.resource<Rules>().size, chunk_of(move.tile)).grown(helping_reach + 1);
  for (const PlayerTile hit : current_island(world).stranded) {
    const Player* player = reach.contains(hit.tile) ? current_player(world, hit.player) : nullptr;
    if (player && player->frozen_until > now && player->helpless_until <= now)
      craters_.push_back({hit, open_tiles_around(world, hit.tile)});
  }
}

void HelpingHand::free_teammates(ecs::World& world) const {
  for (const Crater& crater : craters_) {
    if (open_tiles_around(world, crater.hit.tile) == crater.open_tiles) continue;
    Player& freed = draft_player(world, crater.hit.player);
    freed.frozen_until = world.resource<Status>().stepped_at;
    freed.helpless_until = freed.frozen_until + time_between_rescues;
    ++draft_player(world, helper_).helps;
    std::erase(draft_island(world).stranded, crater.hit);
    world.resource<Changes>().rescues.push_back({crater.hit.player, helper_});
  }
}

}  // namespace isosweep::game
