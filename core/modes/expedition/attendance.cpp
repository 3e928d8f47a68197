#include "core/modes/expedition/attendance.hpp"

#include "common/game/freeze.hpp"

namespace isosweep::core {
namespace {

// A move may still be queued when its player leaves, so its entry is kept for at least so many comings and goings.
constexpr std::int64_t attendee_memory = 256;

}  // namespace

Attendance::Attendance(game::PublicView view, const std::map<PlayerId, std::string>& addresses) : view_(view) {
  for (const auto& [player, address] : addresses) hitters_.emplace(address, player);
}

void Attendance::arrive(const proto::PlayerInfo& player, const std::string& address, bool has_played) {
  const auto earlier = attendees_.find(player.id);
  const bool stays = earlier != attendees_.end() && earlier->second.present && earlier->second.address == address;
  if (stays && !player.spectator) return;
  depart(player.id);
  if (player.spectator) return;
  ++present_;
  const Attendee& attendee = attendees_[player.id] = {player, address, has_played, true, ++comings_and_goings_};
  count_explorer(attendee);
  owe_inheritance(attendee);
}

void Attendance::count_explorer(const Attendee& attendee) {
  if (attendee.present && !attendee.player.bot && view_.player(attendee.player.id).revealed > 0)
    explorers_.insert(attendee.player.id);
}

void Attendance::depart(PlayerId player) {
  const auto found = attendees_.find(player);
  if (found == attendees_.end() || !found->second.present) return;
  Attendee& attendee = found->second;
  attendee.present = false;
  attendee.since = ++comings_and_goings_;
  explorers_.erase(player);
  if (attendees_.size() > --present_ + attendee_memory) forget_old_attendees();
}

void Attendance::follow(const game::Changes& changes, const std::vector<QueuedMove>& moves) {
  std::erase_if(owed_, [&](const QueuedMove& owed) {
    return std::any_of(moves.begin(), moves.end(),
                       [&](const QueuedMove& move) { return move.command == owed.command; });
  });
  for (const game::Player& player : changes.players) {
    if (const auto found = attendees_.find(player.id); found != attendees_.end()) count_explorer(found->second);
  }
  for (const PlayerTile hit : changes.mine_hits) {
    const auto found = attendees_.find(hit.player);
    if (found == attendees_.end()) continue;
    const Attendee& hitter = found->second;
    std::erase_if(hitters_, [&](const auto& entry) {
      return (entry.second == hit.player && entry.first == hitter.address) ||
             game::recent_hits(view_.player(entry.second), view_.status().stepped_at) == 0;
    });
    hitters_.emplace(hitter.address, hit.player);
    if (hitter.present) continue;
    // They left before the hit was saved, and may be back already as someone else.
    for (const auto& [id, attendee] : attendees_) {
      if (attendee.present && attendee.address == hitter.address && attendee.since > hitter.since)
        owe_inheritance(attendee);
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

void Attendance::owe_inheritance(const Attendee& heir) {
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

void Attendance::forget_old_attendees() {
  std::erase_if(attendees_, [this](const auto& entry) {
    return !entry.second.present && entry.second.since + attendee_memory < comings_and_goings_;
  });
}

}  // namespace isosweep::core
