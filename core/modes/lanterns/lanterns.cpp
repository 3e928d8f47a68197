#include "core/modes/lanterns/lanterns.hpp"

#include <algorithm>
#include <utility>

#include "core/modes/lanterns/lantern_hints.hpp"

namespace isosweep::core {

Seat Lanterns::seat_of(PlayerId player, bool spectator) const {
  const auto place = spectator ? std::nullopt : table().place_of(player);
  return {.team = place ? static_cast<int>(*place) + 1 : 0};
}

bool Lanterns::is_present(PlayerId player) const {
  return std::any_of(present_.begin(), present_.end(), [player](const auto& each) { return each.id == player; });
}

std::vector<const proto::PlayerInfo*> Lanterns::seated() const {
  auto free = std::count(table().places.begin(), table().places.end(), game::Table::Place{});
  std::vector<const proto::PlayerInfo*> players;
  for (const proto::PlayerInfo& player : present_) {
    if (table().place_of(player.id) || free-- > 0) players.push_back(&player);
  }
  return players;
}

bool Lanterns::is_owed_a_place(const proto::PlayerInfo& player) const {
  const auto place = table().place_of(player.id);
  return !place || table().places[*place].away;
}

std::optional<proto::Error> Lanterns::move_refusal(const QueuedMove& move) const {
  using proto::Reason;
  if (auto refusal = SharedBoard::move_refusal(move); refusal || is_over(status().phase)) return refusal;
  const game::Command& command = move.command;
  const auto is_mover = [&](const proto::PlayerInfo* player) { return player->id == command.player; };
  const auto has_place = [&] {
    const auto players = seated();
    return std::any_of(players.begin(), players.end(), is_mover);
  };
  if (!table().place_of(command.player) && !has_place())
    return refusals::not_allowed(Reason::table_full, "Six players hold the lanterns. You can watch until one leaves.");
  const Cell seen = shown().view.area(rect_of(command.tile), command.player)[command.tile];
  const bool shows = command.action == game::Action::show;
  if (shows ? !is_number(seen) : command.action == game::Action::chord && is_lantern(seen))
    return refusals::not_allowed(Reason::not_your_number, "You see no number there.");
  if (command.action == game::Action::ask && !is_lantern(seen))
    return refusals::not_allowed(Reason::no_lantern, "No teammate holds a number there.");
  return std::nullopt;
}

HintSearch Lanterns::hint_search(PlayerId asker, TilePos near) const {
  return lantern_hint_search(shown().view, asker, near);
}

std::optional<Instant> Lanterns::next_automatic_step() const {
  if (present_.empty()) return std::nullopt;
  if (status().phase != Phase::playing) return SharedBoard::next_automatic_step();
  for (const proto::PlayerInfo* player : seated()) {
    if (is_owed_a_place(*player)) return Instant{};
  }
  std::optional<Instant> next;
  for (const auto& [player, due] : leaves_at_) next = std::min(next.value_or(due), due);
  for (const auto& [tile, due] : shows_at_) next = std::min(next.value_or(due), due);
  return next;
}

std::vector<QueuedMove> Lanterns::owed_moves() const {
  using game::Action;
  std::vector<QueuedMove> moves;
  for (const auto& [player, away] : table().places) {
    if (player == nobody || is_present(player)) continue;
    const auto due = leaves_at_.find(player);
    const bool leaves = due != leaves_at_.end() && due->second <= now_;
    if (leaves || !away) moves.push_back({.command = {leaves ? Action::leave : Action::away, player, {}}});
  }
  for (const proto::PlayerInfo* player : seated()) {
    if (is_owed_a_place(*player)) moves.push_back({.player = *player, .command = {Action::sit, player->id, {}}});
  }
  for (const auto& [tile, due] : shows_at_) {
    if (due <= now_) moves.push_back({.command = {Action::show, nobody, tile}});
  }
  return moves;
}

// Nobody sits down before the step that opens the board.
std::variant<Draft, proto::Error> Lanterns::draft(const StepInput& input) {
  now_ = input.now;
  std::vector<QueuedMove>& moves = input.moves;
  const auto opening = board().opening_owed();
  if (opening) moves.insert(moves.begin(), automatic_reveal(*opening));
  const auto opens = [](const QueuedMove& move) { return move.command.action == game::Action::reveal; };
  if (status().phase == Phase::playing ||
      (!is_over(status().phase) && std::any_of(moves.begin(), moves.end(), opens))) {
    const std::vector<QueuedMove> owed = owed_moves();
    moves.insert(moves.begin(), owed.begin(), owed.end());
  }
  return draft_moves(input);
}

void Lanterns::commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& best_times,
                      Broadcaster& broadcaster) {
  const game::SharedTable before = shown().view.table();
  SharedBoard::commit(draft, moves, best_times, broadcaster);
  const auto same_player = [](game::Table::Place a, game::Table::Place b) { return a.player == b.player; };
  if (!std::equal(before->places.begin(), before->places.end(), table().places.begin(), same_player))
    broadcaster.show_teams();
  set_deadlines();
}

void Lanterns::follow_presence(Broadcaster& broadcaster, Instant now, std::chrono::seconds /*longest_absence*/) {
  now_ = now;
  present_.clear();
  for (const auto& client : broadcaster.subscribers()) {
    if (!client->info.spectator) present_.push_back(client->info);
  }
  set_deadlines();
}

void Lanterns::set_deadlines() {
  auto leaves_before = std::exchange(leaves_at_, {});
  auto shows_before = std::exchange(shows_at_, {});
  if (present_.empty()) return;
  const Instant due = now_ + proto::lantern_patience;
  for (const auto& [player, away] : table().places) {
    if (player != nobody && !is_present(player)) leaves_at_.insert(*leaves_before.try_emplace(player, due).first);
  }
  for (const auto& [asker, tile] : table().asks) shows_at_.insert(*shows_before.try_emplace(tile, due).first);
}

}  // namespace isosweep::core
