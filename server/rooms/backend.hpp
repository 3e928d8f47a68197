#pragma once

#include "server/rooms/shard.hpp"

namespace isosweep::server {

// Owns all that the server's threads share, and wires it together. Only whoever starts a server holds this; everything
// else is given the parts that it uses. Each part is safe to use from any thread.
struct Backend {
  // Opens the data folder, and makes the room `main` in a new one. Throws store::StoreError.
  Backend(Config settings, game::TimePoint now);

  [[nodiscard]] std::unique_ptr<Shard> make_shard(Loop& loop);

  // Waits for the background work; after that nothing more is posted to any loop.
  void finish();

  Config config;
  game::TimePoint started_at;
  Counters counters;
  Census census;
  AddressLimiter address_limiter;
  Quota connections;
  Quota board_memory;
  store::Store store;
  // Apart, so that neither a huge board nor a run of password guesses delays a first click or a join.
  WorkerPool quick_work;
  WorkerPool long_work;
  WorkerPool password_work;

 private:
  Authenticator authenticator_{config, address_limiter, password_work};
  BoardFactory boards_{config, store, board_memory, quick_work, long_work};
  Advisor advisor_{quick_work};
  ReplayExporter replays_{store, quick_work, board_memory};
  RoomLoader loader_{store, quick_work, boards_};
};

}  // namespace isosweep::server
