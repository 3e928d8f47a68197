#include "common/game/lanterns.hpp"

#include <algorithm>

#include "common/game/drafts.hpp"

namespace isosweep::game {
namespace {

BoardSize table_size(const ecs::World& world) { return world.resource<Rules>().size; }

void make_public(ecs::World& world, TilePos tile) {
  Table& table = world.resource<TableState>().change();
  table.holders[table_size(world).rect().index(tile)] = Table::open_to_all;
  std::erase_if(table.asks, [tile](PlayerTile ask) { return ask.tile == tile; });
  note_change(draft_tiles(world, chunk_of(tile)), rect_of(tile));
}

void sit(ecs::World& world, PlayerId player) {
  auto& state = world.resource<TableState>();
  const auto own = state.current().place_of(player);
  const auto place = own ? own : state.current().place_of(nobody);
  if (!place) return;
  state.change().places[*place] = {player};
  draft_player(world, player);
}

void leave(ecs::World& world, std::size_t place) {
  Table& table = world.resource<TableState>().change();
  const BoardSize size = table_size(world);
  for_each_tile(size.rect(), [&](TilePos tile) {
    if (table.holder(size, tile) != table.places[place].player) return;
    make_public(world, tile);
    ++table.unshared;
  });
  table.places[place] = {};
}

void ask(ecs::World& world, PlayerTile asked) {
  auto& state = world.resource<TableState>();
  if (std::count(state.current().asks.begin(), state.current().asks.end(), asked) > 0) return;
  std::vector<PlayerTile>& asks = state.change().asks;
  std::erase_if(asks, [&](PlayerTile other) { return other.player == asked.player; });
  asks.push_back(asked);
}

std::uint8_t next_holder(Table& table) {
  const auto is_taken = [](Table::Place place) { return place.player != nobody; };
  if (std::count_if(table.places.begin(), table.places.end(), is_taken) < 2) ++table.unshared;
  for (std::size_t tried = 0; tried < table_places; ++tried) {
    const std::size_t place = std::exchange(table.next_place, (table.next_place + 1) % table_places);
    if (is_taken(table.places[place]) && !table.places[place].away) return static_cast<std::uint8_t>(place + 1);
  }
  return Table::open_to_all;
}

}  // namespace

bool is_hidden_from(const ecs::World& world, PlayerTile look) {
  const PlayerId holder = world.resource<TableState>().current().holder(table_size(world), look.tile);
  return holder != nobody && holder != look.player;
}

void apply_table_command(ecs::World& world, const Command& command) {
  auto& state = world.resource<TableState>();
  const PlayerId player = command.player;
  const PlayerId holder = state.current().holder(table_size(world), command.tile);
  if (command.action == Action::show && holder != nobody && (player == holder || player == nobody)) {
    make_public(world, command.tile);
    ++state.change().shown;
  }
  if (player == nobody) return;
  if (command.action == Action::sit) return sit(world, player);
  const auto place = state.current().place_of(player);
  if (!place) return;
  if (command.action == Action::away) state.change().places[*place].away = true;
  if (command.action == Action::ask && holder != nobody && holder != player) ask(world, {player, command.tile});
  if (command.action != Action::leave) return;
  std::erase_if(state.change().asks, [player](PlayerTile asked) { return asked.player == player; });
  leave(world, *place);
}

void deal_numbers(ecs::World& world) {
  TileRect changed;
  world.each<TilesDraft>([&](ecs::Entity, const TilesDraft& draft) {
    for (const TileRect rect : draft.rects) changed = bounding(changed, rect);
  });
  auto& state = world.resource<TableState>();
  const TileRect board = table_size(world).rect();
  for_each_tile(changed, [&](TilePos tile) {
    const std::vector<std::uint8_t>& holders = state.current().holders;
    if (!holders.empty() && holders[board.index(tile)] != Table::undealt) return;
    if (const Cell cell = current_cell(world, tile); cell == Cell::zero || !is_number(cell)) return;
    Table& table = state.change();
    table.holders.resize(static_cast<std::size_t>(board.area()));
    table.holders[board.index(tile)] = next_holder(table);
  });
}

void answer_asks(ecs::World& world, PlayerTile click) {
  auto& state = world.resource<TableState>();
  const auto is_answered = [&](PlayerTile asked) {
    return rect_of(asked.tile).grown(answering_reach).contains(click.tile) &&
           (state.current().holder(table_size(world), asked.tile) == click.player ||
            !touches_covered_tile(world, asked.tile));
  };
  if (std::any_of(state.current().asks.begin(), state.current().asks.end(), is_answered))
    std::erase_if(state.change().asks, is_answered);
}

}  // namespace isosweep::game
