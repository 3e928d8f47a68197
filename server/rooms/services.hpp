#pragma once

#include "server/rooms/budget.hpp"
#include "server/rooms/counters.hpp"
#include "server/rooms/gate.hpp"
#include "server/rooms/workers.hpp"
#include "server/store/store.hpp"

namespace isosweep::rooms {

// What the rooms on every thread share. Each part is safe to use from any thread.
struct Services {
  // Opens the data folder, and makes the room `main` in a new one. Throws store::StoreError.
  Services(Config settings, game::TimePoint now);

  // Waits for the background work; after that nothing more is posted to any loop.
  void finish();

  Config config;
  game::TimePoint started_at;
  Counters counters;
  Census census;
  Gate gate;
  Budget connections;
  Budget board_memory;
  store::Store store;
  // Apart, so that neither a huge board nor a run of password guesses delays a first click or a join.
  Workers quick_work;
  Workers long_work;
  Workers password_work;
};

}  // namespace isosweep::rooms
