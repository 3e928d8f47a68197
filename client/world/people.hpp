#pragma once

#include <span>

#include "client/world/resources.hpp"
#include "common/ecs/world.hpp"

// The systems that keep the players, and what they say and point at.
namespace isosweep::world {

// A default entity if the player is not present.
ecs::Entity find_player(const ecs::World& world, PlayerId player);
// Empty for someone who is neither present nor on the scoreboard.
std::string player_name(const ecs::World& world, PlayerId player);
int color_index(const ecs::World& world, PlayerId player);

void seat_players(ecs::World& world, std::span<const proto::PlayerInfo> players);
// Adds the lines that the log lacks, so that a reconnection neither repeats nor loses any.
void catch_up_chat(ecs::World& world, std::span<const proto::ChatLine> lines);
void apply_scores(ecs::World& world, std::vector<proto::Score> scores);
void freeze_player(ecs::World& world, const proto::MineHit& hit, TimePoint now);
void apply_events(ecs::World& world, std::span<const proto::Event> events, TimePoint now);
void apply_cursors(ecs::World& world, std::span<const PlayerTile> cursors);

// In a crowd, the server has said nothing of cursors outside the view, so what we know of them is out of date.
void forget_far_cursors(ecs::World& world, TileRect view);

// Returns whether any is still on its way.
bool glide_cursors(ecs::World& world, Clock::duration elapsed);
void thaw_players(ecs::World& world, TimePoint now);

}  // namespace isosweep::world
