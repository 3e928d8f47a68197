#include "server/postgres/posix/lease_records.hpp"

#include <nlohmann/json.hpp>

namespace isosweep::postgres {
namespace {

using nlohmann::json;

server::PeerServer read_peer(store::Query& row) {
  server::PeerServer peer;
  row.read(peer.term, peer.address.host, peer.address.port, peer.key);
  return peer;
}

void cut_transaction_short(store::Database& database, std::int64_t term) {
  database.run(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND usename = "
      "current_user AND application_name = ?",
      "isosweep " + std::to_string(term));
}

}  // namespace

std::int64_t begin_term(store::Database& database, const server::PeerServer& own) {
  return *database.value<std::int64_t>(
      "INSERT INTO servers (key, host, port, expires_at) VALUES (?, ?, ?, now() + ? * interval '1 ms') RETURNING id",
      own.key, own.address.host, own.address.port, lease_length);
}

bool renew_term(store::Database& database, const LiveServer& own) {
  json census = json::object();
  for (const auto& [name, room] : own.rooms) census[name] = {room.players, room.listed, room.spectators};
  return database.change(
             "UPDATE servers SET host = ?, port = ?, census = ?, expires_at = now() + ? * interval '1 ms' WHERE id = ?",
             own.peer.address.host, own.peer.address.port, census.dump(), lease_length, own.peer.term) == 1;
}

void end_term(store::Database& database, std::int64_t term) {
  cut_transaction_short(database, term);
  database.run("DELETE FROM servers WHERE id = ?", term);
}

void end_terms_at_same_address(store::Database& database, const server::PeerServer& own) {
  for (const auto term : database.values<std::int64_t>("SELECT id FROM servers WHERE host = ? AND port = ? AND id <> ?",
                                                       own.address.host, own.address.port, own.term))
    end_term(database, term);
}

int end_lapsed_terms(store::Database& database) {
  int ended = 0;
  for (const auto term : database.values<std::int64_t>("SELECT id FROM servers WHERE expires_at < now()")) {
    cut_transaction_short(database, term);
    ended += database.change("DELETE FROM servers WHERE id = ? AND expires_at < now()", term);
  }
  return ended;
}

std::vector<LiveServer> list_servers(store::Database& database) {
  std::vector<LiveServer> servers;
  for (store::Query rows = database.query("SELECT id, host, port, key, census FROM servers"); rows.next();) {
    LiveServer& server = servers.emplace_back(LiveServer{read_peer(rows), {}});
    const json census = json::parse(rows.column<std::string>());
    for (const auto& [name, room] : census.items())
      server.rooms[name] = {room.at(0).get<int>(), room.at(1).get<bool>(), room.at(2).get<int>()};
  }
  return servers;
}

Claim claim_room(store::Database& database, std::int64_t term, const std::string& room) {
  if (database.change(
          "UPDATE holdings SET server = ?, claimed_at = clock_timestamp() WHERE room = ? AND server IS NULL", term,
          room) == 1)
    return Claim::taken_over;
  const int granted = database.change(
      "INSERT INTO holdings VALUES (?, ?, clock_timestamp()) ON CONFLICT (room) DO UPDATE SET server = "
      "excluded.server, claimed_at = excluded.claimed_at WHERE coalesce(holdings.server, excluded.server) = "
      "excluded.server",
      room, term);
  return granted == 1 ? Claim::granted : Claim::refused;
}

std::optional<server::PeerServer> holder_of(store::Database& database, const std::string& room) {
  store::Query row =
      database.query("SELECT id, host, port, key FROM holdings JOIN servers ON id = server WHERE room = ?", room);
  return row.next() ? std::optional(read_peer(row)) : std::nullopt;
}

std::set<std::string> list_held_rooms(store::Database& database) {
  const auto rooms = database.values<std::string>("SELECT room FROM holdings WHERE server IS NOT NULL");
  return {rooms.begin(), rooms.end()};
}

// A room is reserved before it is claimed. So one that is missing from a list made after `now` has a later claim, if
// any.
std::uint64_t release_idle_rooms(store::Database& database, std::int64_t term, const server::Census& census) {
  const auto now = *database.value<std::int64_t>("SELECT CAST(floor(extract(epoch FROM now())) AS bigint)");
  database.run(
      "DELETE FROM holdings WHERE room IN (SELECT room FROM holdings WHERE server = ?1 AND claimed_at < "
      "to_timestamp(?2) - interval '2 s' AND room NOT IN (SELECT json_array_elements_text(CAST(?3 AS json))) OR server "
      "IS NULL AND claimed_at < now() - interval '30 days' FOR UPDATE SKIP LOCKED)",
      term, now, json(census.reserved()).dump());
  return *database.value<std::uint64_t>("SELECT count(*) FROM holdings WHERE server = ?", term);
}

}  // namespace isosweep::postgres
