#include "common/game/game.hpp"

#include <cassert>

#include "common/game/island.hpp"
#include "common/game/systems.hpp"

namespace isosweep::game {

Game::Game(const Rules& rules, SharedLayout layout, Snapshot snapshot, StoredChunks stored)
    : world_(std::make_unique<ecs::World>()) {
  ecs::World& world = *world_;
  world.set_resource(rules);
  world.set_resource(Landscape(rules));
  world.set_resource(IslandState(std::move(snapshot.island)));
  world.set_resource(TableState(std::move(snapshot.table)));
  world.set_resource(Step{});
  world.set_resource(Changes{});
  world.set_resource(Committed{world.set_resource(snapshot.status), world.set_resource(Mines{std::move(layout)}),
                               world.set_resource(Floods{std::move(snapshot.floods)})});
  world.set_resource(std::move(stored));
  auto& chunks = world.set_resource(ChunkIndex(rules.size));
  for (auto& [position, tiles] : snapshot.chunks) chunks[position] = world.create(position, std::move(tiles));
  auto& players = world.set_resource(PlayerIndex{});
  for (const Player& player : snapshot.players) players[player.id] = world.create(player);
}

Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

void Game::restore_layout(SharedLayout layout) {
  world_->resource<Committed>().mines = world_->resource<Mines>() = {std::move(layout)};
}

Changes Game::draft(const Step& step, SharedLayout new_layout) {
  ecs::World& world = *world_;
  assert(world.resource<Status>() == view().status() && "the last step is still a draft");
  assert(!is_over(view().status().phase) && "a finished game takes no steps");
  if (new_layout) world.resource<Mines>().layout = std::move(new_layout);
  world.resource<Step>() = step;

  run_systems(world);

  // The systems have noted the step's events there.
  Changes changes = std::exchange(world.resource<Changes>(), {});
  changes.status = world.resource<Status>();
  changes.floods = world.resource<Floods>().oldest_first;
  changes.island = world.resource<IslandState>().draft;
  changes.table = world.resource<TableState>().draft;
  world.each<TilesDraft, ChunkPos>([&](ecs::Entity, TilesDraft& tiles, ChunkPos position) {
    changes.chunks.push_back({position, tiles.tiles, std::move(tiles.rects)});
  });
  world.each<PlayerDraft>([&](ecs::Entity, const PlayerDraft& player) { changes.players.push_back(player.player); });
  return changes;
}

void Game::commit() {
  ecs::World& world = *world_;
  world.each<TilesDraft, ChunkPos>([&](ecs::Entity entity, TilesDraft& tiles, ChunkPos position) {
    world.set<SharedTiles>(entity, std::move(tiles.tiles));
    world.resource<StoredChunks>().forget(position);
  });
  world.each<PlayerDraft>([&](ecs::Entity entity, const PlayerDraft& player) { world.set(entity, player.player); });
  world.remove_all<TilesDraft>();
  world.remove_all<PlayerDraft>();
  world.resource<IslandState>().commit();
  world.resource<TableState>().commit();
  world.resource<Committed>() = {world.resource<Status>(), world.resource<Mines>(), world.resource<Floods>()};
}

void Game::roll_back() {
  ecs::World& world = *world_;
  world.remove_all<TilesDraft>();
  world.remove_all<PlayerDraft>();
  world.resource<Changes>() = {};
  world.resource<IslandState>().draft.reset();
  world.resource<TableState>().draft.reset();
  const auto& committed = world.resource<Committed>();
  world.resource<Status>() = committed.status;
  world.resource<Mines>() = committed.mines;
  world.resource<Floods>() = committed.floods;
}

Changes Game::advance(const Step& step) {
  Changes changes = draft(step);
  commit();
  return changes;
}

void Game::erase_texts(PlayerId player) {
  SharedIsland& island = world_->resource<IslandState>().committed;
  island = std::make_shared<const Island>(without_texts_of(*island, player));
}

const MineLayout* Game::layout() const { return world_->resource<Committed>().mines.layout.get(); }

bool Game::flooding() const { return !world_->resource<Committed>().floods.oldest_first.empty(); }

}  // namespace isosweep::game
