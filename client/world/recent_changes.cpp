#include "client/world/recent_changes.hpp"

#include <algorithm>
#include <set>

namespace isosweep::world {

void note_recent_changes(ecs::World& world, const proto::Update& update, const TileChanges& changes, TimePoint now) {
  auto& recent = world.resource<RecentChanges>().entries;
  while (!recent.empty() && recent.front().until <= now) recent.pop_front();
  // In a lesson or a practice, every change is the player's own.
  if (changes.former.empty() || world.resource<Membership>().me == nobody) return;

  std::set<TilePos> expected;
  bool flooded = false;
  world.each<Press>([&](ecs::Entity, const Press& press) {
    if (std::count(update.acks.begin(), update.acks.end(), press.request) == 0) return;
    expected.insert(press.tiles.begin(), press.tiles.end());
    for (const TilePos tile : press.tiles) flooded = flooded || cell_at(world, tile) == Cell::zero;
  });
  for (const auto& [tile, before] : changes.former) {
    const Cell cell = cell_at(world, tile);
    if (cell == Cell::flagged) {
      if (owner_at(world, tile) != world.resource<Membership>().me)
        recent.push_back({tile, before, now + new_flag_time});
    } else if (!expected.contains(tile) && !(flooded && is_open(cell))) {
      recent.push_back({tile, before, now + reaction_time});
    }
  }
  while (recent.size() > max_listed_changes) recent.pop_front();
}

std::optional<Cell> former_cell(const ecs::World& world, TilePos tile, TimePoint now) {
  const auto& recent = world.resource<RecentChanges>().entries;
  const auto latest =
      std::find_if(recent.rbegin(), recent.rend(), [tile](const RecentChange& change) { return change.tile == tile; });
  if (latest == recent.rend() || latest->until <= now) return std::nullopt;
  return latest->before;
}

}  // namespace isosweep::world
