#pragma once

#include "tests/bench/players/rooms.hpp"

// The boards that the scenarios play on, and where their players sit. Lives are unlimited, so no game ends early.
namespace isosweep::bench {

// That of the large presets.
inline constexpr double usual_density = 0.18;

proto::Settings random_board(int side, double density);
// What the desktop client asks for at playing zoom, minimap included, with a plot in the middle of the view.
PlayerPlan plan_around(TilePos centre, int side);

// Rooms in which everyone sees the whole board. The generator chooses the layouts, so the relay gets the same kind
// of moves without any rules.
void fill_shared_rooms(Stage& stage, LoadRooms& rooms, int count, int players);
// One room whose players sit at random places.
void fill_spread_room(Stage& stage, LoadRooms& rooms, int side, int players);

}  // namespace isosweep::bench
