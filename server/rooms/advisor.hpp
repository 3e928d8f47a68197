#pragma once

#include "common/game/public_view.hpp"
#include "proto/events.hpp"
#include "server/rooms/tasks.hpp"

// Hints and verdicts. The solver runs off the room's thread, on a copy of what the players see.
namespace isosweep::rooms {

// Later calls `done`, with nothing if there is no move to show, or else `failed`.
void look_for_hint(Tasks& tasks, game::PublicView view, TilePos near,
                   std::function<void(std::optional<proto::HintGiven>)> done,
                   std::function<void(const proto::Error&)> failed);

// What players saw around a mine just before it was hit.
struct Scene {
  PlayerTile hit;
  game::Rules rules;
  VisibleArea area;
};

Scene capture_scene(game::PublicView view, PlayerTile hit);

// Calls `done` later, unless the solver cannot tell or the server has better things to do.
void judge_scene(Tasks& tasks, Scene scene, std::function<void(proto::Verdict)> done);

}  // namespace isosweep::rooms
