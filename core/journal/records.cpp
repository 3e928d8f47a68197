#include "core/journal/records.hpp"

namespace isosweep::core {

void apply_changes(game::Snapshot& snapshot, const game::Changes& changes) {
  snapshot.status = changes.status;
  snapshot.floods = changes.floods;
  if (changes.island) snapshot.island = changes.island;
  if (changes.table) snapshot.table = changes.table;
  for (const game::ChunkChange& chunk : changes.chunks) snapshot.chunks[chunk.position] = chunk.tiles;
  for (const game::Player& player : changes.players) replace_or_add(snapshot.players, player, &game::Player::id);
}

void catch_up(GameRecord& record, const std::vector<game::Step>& steps) {
  game::Game game(record.rules, record.layout, record.snapshot);
  const game::Changes& changes = record.dirty.changes;
  for (const game::Step& step : steps) {
    record.dirty.add(game.advance(step));
    if (changes.status.phase != Phase::playing) throw Damaged("a saved game's log does not fit its state");
  }
  for (const game::Player& player : changes.players) {
    if (!record.team.contains(player.id)) throw Damaged("a saved step has a player who has no score");
  }
  apply_changes(record.snapshot, changes);
  // The clock is saved whenever it stops, so it has run since.
  const auto ran = std::max(changes.status.stepped_at - record.clock.time, std::chrono::milliseconds{});
  record.clock.time += ran;
  record.clock.saved_at += ran;
}

std::string without_name(const std::string& team_label, const std::string& name) {
  for (std::size_t at = team_label.find(name); at != std::string::npos; at = team_label.find(name, at + 1)) {
    const std::string before = team_label.substr(0, at);
    const std::string after = team_label.substr(at + name.size());
    if ((before.empty() || before.ends_with(", ")) &&
        (after.empty() || after.starts_with(", ") || after.starts_with(" +")))
      return std::string(before).append(anonymous_name).append(after);
  }
  return team_label;
}

PlayerId who_played_most(const GameRecord& record) {
  const game::Player* best = nullptr;
  for (const game::Player& player : record.snapshot.players) {
    if (player.id == nobody || record.team.at(player.id).bot) continue;
    if (!best || std::pair(-player.revealed, player.id) < std::pair(-best->revealed, best->id)) best = &player;
  }
  return best ? best->id : nobody;
}

}  // namespace isosweep::core
