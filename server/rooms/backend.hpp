#pragma once

#include "server/rooms/shard.hpp"
#include "server/runtime/quota.hpp"
#include "server/runtime/shared_quota.hpp"

namespace isosweep::server {

// Owns all that the server's threads share, and wires it together. The network and the admin commands hold this;
// rooms are given only the parts that they use. Each part is safe to use from any thread.
struct Backend {
  // Opens the data folder, and makes the room `main` in a new one. Throws std::runtime_error with a sentence.
  Backend(Config settings, game::TimePoint now);

  [[nodiscard]] std::unique_ptr<Shard> make_shard(core::Loop& loop);

  // Waits for the background work; after that nothing more is posted to any loop.
  void finish();

  Config config;
  game::TimePoint started_at;
  Counters counters;
  Census census;
  AddressLimiter address_limiter;
  Quota connections;
  SharedQuota board_memory;
  store::Store store;
  BlockList blocks{store};
  Workers workers;

 private:
  Authenticator authenticator_{config, address_limiter, blocks, workers.passwords};
};

}  // namespace isosweep::server
