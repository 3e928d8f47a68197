#pragma once

#include "server/runtime/cluster.hpp"

// The tables `servers` and `holdings`. Every time is by the database's clock.
namespace isosweep::postgres {

inline constexpr std::chrono::milliseconds lease_length{3000};

struct LiveServer {
  server::PeerServer peer;
  server::Census::Rooms rooms;
};

// Returns the new term.
std::int64_t begin_term(store::Database& database, const server::PeerServer& own);
// False if the term has ended.
bool renew_term(store::Database& database, const LiveServer& own);
// These wait for the term's last transaction, and cut it short. Its rooms are then free.
void end_term(store::Database& database, std::int64_t term);
// Those of a server that was killed, and has now started again at the same address.
void end_terms_at_same_address(store::Database& database, const server::PeerServer& own);
int end_lapsed_terms(store::Database& database);
std::vector<LiveServer> list_servers(store::Database& database);

enum class Claim : std::uint8_t { refused, granted, taken_over };
Claim claim_room(store::Database& database, std::int64_t term, const std::string& room);
std::optional<server::PeerServer> holder_of(store::Database& database, const std::string& room);
std::set<std::string> list_held_rooms(store::Database& database);
// Frees this term's rooms that are not in use, unless they have just been claimed. Returns how many it still holds.
std::uint64_t release_idle_rooms(store::Database& database, std::int64_t term, const server::Census& census);

}  // namespace isosweep::postgres
