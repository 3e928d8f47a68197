#include "client/world/effects.hpp"

#include <cmath>

#include "client/world/island.hpp"
#include "client/world/sectors.hpp"

namespace isosweep::world {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_effects = 64;

double tiles_between(TilePos a, TilePos b) { return std::hypot(a.x - b.x, a.y - b.y); }

void add_effect(ecs::World& world, Effect effect, TimePoint now, Clock::duration length) {
  if (world.count<Effect>() < max_effects) world.create(effect, Lifetime{now, now + length});
}

// Updates do not say where a flood began, but it was under our press or somebody's cursor.
TilePos likely_origin(const ecs::World& world, const std::vector<TilePos>& tiles) {
  TileRect bounds;
  for (const TilePos tile : tiles) bounds = bounding(bounds, rect_of(tile));
  TilePos origin = tiles[tiles.size() / 2];
  const auto consider = [&](TilePos tile) {
    if (bounds.grown(1).contains(tile)) origin = tile;
  };
  world.each<Cursor>([&](ecs::Entity, const Cursor& cursor) { consider(cursor.tile); });
  world.each<Press>([&](ecs::Entity, const Press& press) { consider(press.target); });
  return origin;
}

// Returns how far it reaches.
double start_wave(ecs::World& world, const std::vector<TilePos>& tiles, TimePoint now, TilePos origin,
                  Clock::duration longest) {
  double reach = 1;
  for (const TilePos tile : tiles) reach = std::max(reach, tiles_between(tile, origin));
  const auto per_tile = std::min<std::chrono::duration<double>>(28ms, longest / reach);
  for (const TilePos tile : tiles) {
    const double steps = std::max(0.0, tiles_between(tile, origin) - 1.5);
    set_moving(world, tile, now + std::chrono::duration_cast<Clock::duration>(per_tile * steps));
  }
  return reach;
}

void start_flood(ecs::World& world, const std::vector<TilePos>& tiles, TimePoint now) {
  constexpr std::size_t smallest_ripple = 9;
  const TilePos origin = likely_origin(world, tiles);
  const double reach = start_wave(world, tiles, now, origin, 400ms);
  if (tiles.size() >= smallest_ripple) {
    add_effect(world, {Effect::Kind::ripple, origin, std::min(reach, 7.0)}, now, 500ms);
  }
}

// Our own flags dropped when we pressed.
bool already_dropped(const ecs::World& world, TilePos tile) {
  bool found = false;
  world.each<Press>([&](ecs::Entity, const Press& press) {
    found = found || (press.kind == Press::Kind::flag && press.target == tile);
  });
  return found;
}

}  // namespace

void set_moving(ecs::World& world, TilePos tile, TimePoint start) {
  const ecs::Entity entity = find_chunk(world, chunk_of(tile));
  auto* motion = world.find<Motion>(entity);
  (motion ? *motion : world.set(entity, Motion{})).starts[index_in_chunk(tile)] = start;
}

void start_effects(ecs::World& world, const proto::Update& update, const proto::GameInfo& before,
                   const TileChanges& changes, TimePoint now) {
  const proto::GameInfo& game = world.resource<Game>().info;
  if (game.id != before.id) return;
  const bool ended = is_over(game.phase) && !is_over(before.phase);

  const auto revealed = std::ssize(changes.revealed);
  if (revealed > 0 && revealed <= game.revealed - before.revealed && changes.revealed.size() < max_listed_changes) {
    start_flood(world, changes.revealed, now);
  }
  if (ended && !changes.marked.empty()) {
    start_wave(world, changes.marked, now, likely_origin(world, changes.marked), 700ms);
  } else if (std::ssize(changes.marked) <= game.flags - before.flags) {
    for (const TilePos tile : changes.marked) {
      if (!already_dropped(world, tile)) set_moving(world, tile, now);
    }
  }
  if (ended && game.phase == Phase::won && game.team == before.team) {
    world.create(Effect{Effect::Kind::celebration}, Lifetime{now, now + 3500ms});
    start_winning_bloom(world, now);
  }
  for (const proto::Event& event : update.events) {
    if (const auto* hit = std::get_if<proto::MineHit>(&event)) {
      add_effect(world, {Effect::Kind::burst, hit->tile, 3}, now, 900ms);
    } else if (const auto* cleared = std::get_if<proto::SectorCleared>(&event)) {
      start_bloom(world, *cleared, now);
    } else if (const auto* reached = std::get_if<proto::SiteReached>(&event);
               reached && !ended &&
               overlap(tiles_of_sector(game.size(), reached->site.sector), world.resource<Tiles>().view)) {
      add_effect(world, {Effect::Kind::celebration}, now, 3000ms);
    }
  }
}

void move_tiles(ecs::World& world, TimePoint now) {
  world.each<Motion, Chunk>([&](ecs::Entity, Motion& motion, Chunk& chunk) {
    auto& revisions = world.resource<Revisions>();
    revisions.advance(&Revisions::tiles);
    std::erase_if(motion.starts, [&](const auto& entry) {
      const auto index = static_cast<int>(entry.first);
      chunk.batch_revisions[batch_of({index % chunk_side, index / chunk_side})] = revisions.tiles;
      return entry.second + tile_motion_time <= now;
    });
  });
  world.remove_if<Motion>([](const Motion& motion) { return motion.starts.empty(); });
}

void age_marks(ecs::World& world, TimePoint now) {
  const std::size_t before = world.count<Lifetime>();
  world.destroy_if<Lifetime>([now](const Lifetime& lifetime) { return lifetime.end <= now; });
  const bool playing = before > 0 && world.resource<Animation>() == Animation::on;
  if (playing || world.count<Lifetime>() != before) world.resource<Revisions>().advance(&Revisions::marks);
}

void retire_hint(ecs::World& world) {
  auto& game = world.resource<Game>();
  if (!game.hint) return;
  const Cell cell = cell_at(world, game.hint->tile);
  const bool open = cell == Cell::covered || (cell == Cell::flagged && game.hint->advice != HintAdvice::mine);
  if (open && !is_over(game.info.phase)) return;
  game.hint.reset();
  world.resource<Revisions>().advance(&Revisions::marks);
}

}  // namespace isosweep::world
