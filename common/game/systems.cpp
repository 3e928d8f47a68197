#include "common/game/systems.hpp"

#include <cassert>

#include "common/game/drafts.hpp"
#include "common/game/helping.hpp"
#include "common/game/lanterns.hpp"
#include "common/game/opening.hpp"

namespace isosweep::game {
namespace {

// Entering a chunk costs about as much as revealing this many tiles.
constexpr int chunk_entry_cost = 256;

bool out_of_lives(const ecs::World& world) {
  const int lives = world.resource<Rules>().lives;
  return lives > 0 && world.resource<Status>().mines_hit >= lives;
}

bool cleared(const ecs::World& world) {
  return world.resource<Status>().revealed == world.resource<Rules>().safe_tiles();
}

bool takes_moves(const ecs::World& world) {
  return !out_of_lives(world) && !cleared(world) && world.resource<Status>().phase != Phase::lost;
}

bool is_frozen(const ecs::World& world, PlayerId id) {
  const Player* player = current_player(world, id);
  return player && player->frozen_until > world.resource<Status>().stepped_at;
}

bool in_anothers_grace(const ecs::World& world, PlayerId player) {
  const auto& status = world.resource<Status>();
  return !world.resource<Rules>().given_layout && status.opening && status.opening->player != nobody &&
         status.opening->player != player && status.stepped_at < status.started_at + opening_grace;
}

void hit_mine(ecs::World& world, PlayerTile hit) {
  auto& status = world.resource<Status>();
  place_mark(world, hit, Cell::hit_mine);
  ++status.mines_hit;
  Player& player = draft_player(world, hit.player);
  ++player.mines_hit;
  if (!traits_in(world).can_lose) {
    freeze_for_longer(player, status.stepped_at, world.resource<Step>().freeze);
    blemish_sector(world, hit.tile);
  } else {
    player.frozen_until = status.stepped_at + world.resource<Step>().freeze;
  }
  world.resource<Changes>().mine_hits.push_back(hit);
}

void uncover(ecs::World& world, PlayerTile move) {
  if (current_cell(world, move.tile) != Cell::covered) return;
  if (world.resource<Mines>().layout->is_mine(move.tile)) {
    if (!out_of_lives(world)) hit_mine(world, move);
    return;
  }
  start_flood(world, move);
}

void reveal_tile(ecs::World& world, PlayerTile move) {
  if (current_cell(world, move.tile) != Cell::covered || in_anothers_grace(world, move.player)) return;
  assert(world.resource<Mines>().layout && "the layout comes with the first reveal, or before it");
  if (move.player == nobody && traits_in(world).reach) note_landing(world, move.tile);
  if (auto& status = world.resource<Status>(); !status.opening) {
    status.phase = Phase::playing;
    status.opening = move;
    status.started_at = status.stepped_at;
  }
  uncover(world, move);
}

void chord_tile(ecs::World& world, PlayerTile move) {
  const Cell cell = current_cell(world, move.tile);
  if (!is_number(cell) || is_hidden_from(world, move)) return;
  const BoardSize size = world.resource<Rules>().size;
  int marked = 0;
  for_each_neighbour(size, move.tile, [&](TilePos tile) {
    const Cell neighbour = current_cell(world, tile);
    if (neighbour == Cell::flagged || neighbour == Cell::hit_mine) ++marked;
  });
  if (marked != number_of(cell)) return;
  for_each_neighbour(size, move.tile, [&](TilePos tile) { uncover(world, {move.player, tile}); });
}

void flag_tile(ecs::World& world, PlayerTile move) {
  if (current_cell(world, move.tile) != Cell::covered) return;
  place_mark(world, move, Cell::flagged);
  ++world.resource<Status>().flags;
  Player& player = draft_player(world, move.player);
  ++player.flags;
  if (const auto& layout = world.resource<Mines>().layout; layout && layout->is_mine(move.tile)) ++player.right_flags;
}

void apply_command(ecs::World& world, const Command& command) {
  const PlayerTile move{command.player, command.tile};
  switch (command.action) {
    case Action::reveal:
      reveal_tile(world, move);
      break;
    case Action::chord:
      chord_tile(world, move);
      break;
    case Action::flag:
      flag_tile(world, move);
      break;
    case Action::unflag:
      if (current_cell(world, move.tile) == Cell::flagged && !in_cleared_sector(world, move.tile)) {
        lift_flag(world, move.tile);
      }
      break;
    case Action::hint:
      ++world.resource<Status>().hints;
      ++draft_player(world, move.player).hints;
      if (traits_in(world).sectors) blemish_sector(world, move.tile);
      break;
    case Action::inherit:
      if (!traits_in(world).can_lose) inherit_freeze(world, command.player, command.from);
      break;
    case Action::resign:
      world.resource<Status>().phase = Phase::lost;
      break;
    case Action::land:
    case Action::goal:
    case Action::no_goal:
    case Action::pin:
    case Action::unpin:
    case Action::name:
      if (traits_in(world).sectors) apply_island_command(world, command);
      break;
    case Action::sit:
    case Action::away:
    case Action::leave:
    case Action::show:
    case Action::ask:
      if (traits_in(world).lanterns) apply_table_command(world, command);
      break;
  }
  if (traits_in(world).sectors) note_move(world, command);
}

void apply_on_island(ecs::World& world, const Command& command) {
  const std::vector<PlayerTile>& hits = world.resource<Changes>().mine_hits;
  const std::size_t hits_before = hits.size();
  const HelpingHand hand(world, command);
  apply_command(world, command);
  hand.free_teammates(world);
  if (hits.size() > hits_before) shield_or_strand(world, hits[hits_before]);
}

// An opening is finished at once, so that its numbers are dealt before the next command.
void apply_at_table(ecs::World& world, const Command& command) {
  const Status before = world.resource<Status>();
  apply_command(world, command);
  if (world.resource<Status>() == before) return;
  spread_floods(world, flood_budget);
  deal_numbers(world);
  if (is_click(command)) answer_asks(world, {command.player, command.tile});
}

}  // namespace

void advance_clock(ecs::World& world) {
  auto& status = world.resource<Status>();
  ++status.steps;
  status.stepped_at = std::max(status.stepped_at, world.resource<Step>().time);
}

void judge_early_flags(ecs::World& world) {
  const auto& layout = world.resource<Mines>().layout;
  if (!layout || world.resource<Committed>().mines.layout) return;
  world.each<SharedTiles>([&](ecs::Entity, const SharedTiles& tiles) {
    for (const PlayerTile flag : tiles->owners) {
      if (layout->is_mine(flag.tile)) ++draft_player(world, flag.player).right_flags;
    }
  });
}

void apply_moves(ecs::World& world) {
  const auto& commands = world.resource<Step>().commands;
  for (std::size_t index = 0; index < commands.size() && takes_moves(world); ++index) {
    const Command& command = commands[index];
    const bool is_move = command.action < Action::hint;
    if (is_move && is_frozen(world, command.player)) {
      world.resource<Changes>().frozen_commands.push_back(index);
    } else if (traits_in(world).reach && is_out_of_reach(world, command)) {
      world.resource<Changes>().out_of_reach.push_back(index);
    } else if (world.resource<Rules>().is_island()) {
      apply_on_island(world, command);
    } else if (traits_in(world).lanterns) {
      apply_at_table(world, command);
    } else {
      apply_command(world, command);
    }
  }
}

// Newest first, so that a small opening finishes in its own step while a huge one is under way.
void spread_floods(ecs::World& world, int budget) {
  auto& floods = world.resource<Floods>().oldest_first;
  while (!floods.empty() && budget > 0) {
    Flood& flood = floods.back();
    const ChunkPos chunk = flood.chunks.front();
    flood.chunks.pop_front();
    budget -= std::max(chunk_entry_cost, open_tiles(world, chunk, flood_entrances(world, chunk), flood));
    if (flood.chunks.empty()) floods.pop_back();
  }
}

void settle_outcome(ecs::World& world) {
  auto& status = world.resource<Status>();
  if (out_of_lives(world)) {
    status.phase = Phase::lost;
  } else if (cleared(world)) {
    status.phase = Phase::won;
    status.flags = world.resource<Rules>().mines - status.mines_hit;
  }
  if (is_over(status.phase)) world.resource<Floods>().oldest_first.clear();
}

}  // namespace isosweep::game
