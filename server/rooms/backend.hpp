#pragma once

#include "server/rooms/shard.hpp"
#include "server/runtime/quota.hpp"
#include "server/runtime/shared_quota.hpp"

namespace isosweep::server {

// Owns all that the server's threads share, and wires it together. The network and the admin commands hold this;
// rooms are given only the parts that they use. Each part is safe to use from any thread.
struct Backend {
  // Opens the database, and makes the room `main` in a new one. Throws std::runtime_error with a sentence.
  Backend(Config settings, game::TimePoint now);

  [[nodiscard]] std::unique_ptr<Shard> make_shard(core::Loop& loop);

  // From any thread. Has the rooms of these players act on them, on whichever server they are awake.
  void tell_rooms(const std::vector<store::PlayerPlace>& places, PlayerNews news);
  // Rereads the blocks, and dismisses whom they cover from this server's rooms. It waits for the store.
  void apply_blocks();

  // Waits for the background work; after that nothing more is posted to any loop.
  void finish();

  Config config;
  game::TimePoint started_at;
  Counters counters;
  Census census;
  AddressLimiter address_limiter;
  Quota connections;
  SharedQuota board_memory;
  struct Storage {
    std::unique_ptr<store::Store> store{};
    std::unique_ptr<Cluster> cluster{};
  } storage;
  store::Store& store = *storage.store;
  Cluster* cluster = storage.cluster.get();  // null for a server by itself
  BlockList blocks{store};
  Workers workers;
  Shards shards;  // all that make_shard() has made
  Authenticator authenticator{config, address_limiter, blocks, workers.passwords};
};

}  // namespace isosweep::server
