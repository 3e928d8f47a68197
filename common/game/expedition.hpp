#pragma once

#include "common/game/components.hpp"
#include "common/game/freeze.hpp"
#include "common/game/sectors.hpp"

// The rules that an expedition adds.
namespace isosweep::game {

inline const ModeTraits& traits_in(const ecs::World& world) { return world.resource<Rules>().traits(); }

// A player's reveal, or new flag, on a covered tile that touches no number.
bool is_out_of_reach(const ecs::World& world, const Command& command);
bool in_cleared_sector(const ecs::World& world, TilePos tile);

// The tiles just opened in each sector of a chunk.
using SectorTally = std::array<int, sectors_in_chunk>;
void add_shares(TilesDraft& draft, PlayerId player, const SectorTally& tally);
// It can no longer be perfect.
void blemish_sector(ecs::World& world, TilePos tile);
void note_landing(ecs::World& world, TilePos tile);
// Only for a player whom this step has changed, so that a move which does nothing needs no saving.
void note_move(ecs::World& world, const Command& command);
void inherit_freeze(ecs::World& world, PlayerId heir, PlayerId from);

// For one that has no covered safe tile.
void clear_sector(ecs::World& world, TilePos position);

// The system: flags and credits each sector whose last safe tile this step has opened.
void clear_sectors(ecs::World& world);

}  // namespace isosweep::game
