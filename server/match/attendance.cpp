#include "server/match/attendance.hpp"

#include "common/game/freeze.hpp"

namespace isosweep::server {
namespace {

// A move may still be queued when its player leaves, so the visit is kept for at least so many comings and goings.
constexpr std::int64_t visit_memory = 256;

}  // namespace

Attendance::Attendance(game::PublicView view, const std::map<PlayerId, std::string>& addresses) : view_(view) {
  for (const auto& [player, address] : addresses) hitters_.emplace(address, player);
}

void Attendance::arrive(const proto::PlayerInfo& player, const std::string& address, bool has_played) {
  const auto earlier = visits_.find(player.id);
  const bool stays = earlier != visits_.end() && earlier->second.present && earlier->second.address == address;
  if (stays && !player.spectator) return;
  depart(player.id);
  if (player.spectator) return;
  ++present_;
  const Visit& visit = visits_[player.id] = {player, address, has_played, true, ++comings_and_goings_};
  count_explorer(visit);
  owe_inheritance(visit);
}

void Attendance::note_move(PlayerId player) {
  if (const auto found = visits_.find(player); found != visits_.end()) found->second.has_played = true;
}

void Attendance::count_explorer(const Visit& visit) {
  if (visit.present && !visit.player.bot && view_.player(visit.player.id).revealed > 0)
    explorers_.insert(visit.player.id);
}

void Attendance::depart(PlayerId player) {
  const auto found = visits_.find(player);
  if (found == visits_.end() || !found->second.present) return;
  Visit& visit = found->second;
  visit.present = false;
  visit.since = ++comings_and_goings_;
  explorers_.erase(player);
  if (visits_.size() > --present_ + visit_memory) forget_old_visits();
}

void Attendance::take_over(const Attendance& earlier) {
  for (const auto& [id, visit] : earlier.visits_) {
    if (visit.present) arrive(visit.player, visit.address, visit.has_played);
  }
}

void Attendance::follow(const game::Changes& changes, const std::vector<QueuedMove>& moves) {
  if (view_.rules().mode != Mode::expedition) return;
  std::erase_if(owed_, [&](const QueuedMove& owed) {
    return std::any_of(moves.begin(), moves.end(),
                       [&](const QueuedMove& move) { return move.command == owed.command; });
  });
  for (const game::Player& player : changes.players) {
    if (const auto found = visits_.find(player.id); found != visits_.end()) count_explorer(found->second);
  }
  for (const PlayerTile hit : changes.mine_hits) {
    const auto found = visits_.find(hit.player);
    if (found == visits_.end()) continue;
    const Visit& hitter = found->second;
    std::erase_if(hitters_, [&](const auto& entry) {
      return (entry.second == hit.player && entry.first == hitter.address) ||
             game::recent_hits(view_.player(entry.second), view_.status().stepped_at) == 0;
    });
    hitters_.emplace(hitter.address, hit.player);
    if (hitter.present) continue;
    // They left before the hit was saved, and may be back already as someone else.
    for (const auto& [id, visit] : visits_) {
      if (visit.present && visit.address == hitter.address && visit.since > hitter.since) owe_inheritance(visit);
    }
  }
}

game::TimePoint Attendance::frozen_until(PlayerId player) const {
  game::TimePoint until = view_.frozen_until(player);
  for (const QueuedMove& move : owed_) {
    if (move.command.player == player) until = std::max(until, view_.frozen_until(move.command.from));
  }
  return until;
}

void Attendance::owe_inheritance(const Visit& heir) {
  if (heir.has_played || view_.status().phase != Phase::playing) return;
  const game::TimePoint now = view_.status().stepped_at;
  game::Player after = view_.player(heir.player.id);
  for (auto [entry, end] = hitters_.equal_range(heir.address); entry != end; ++entry) {
    const game::Player hitter = view_.player(entry->second);
    if (!game::has_more_to_serve(hitter, after, now)) continue;
    game::inherit(after, hitter, now);
    owed_.push_back({.player = heir.player, .command = {game::Action::inherit, heir.player.id, {}, hitter.id}});
  }
}

void Attendance::forget_old_visits() {
  std::erase_if(visits_, [this](const auto& entry) {
    return !entry.second.present && entry.second.since + visit_memory < comings_and_goings_;
  });
}

}  // namespace isosweep::server
