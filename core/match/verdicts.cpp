#include "core/match/verdicts.hpp"

#include "core/contest/hint_search.hpp"

namespace isosweep::core {
namespace {

constexpr std::size_t most_jobs_ahead_of_a_verdict = 8;
// Each verdict copies a part of the board on the room's thread.
constexpr std::size_t max_verdicts_per_step = 4;

}  // namespace

void report_hits(Tasks& tasks, Executor& executor, const std::string& address, Broadcaster& broadcaster,
                 game::PublicView view, const game::Changes& changes, const std::function<bool()>& still_current) {
  const Rules& rules = view.rules();
  std::size_t judged = 0;
  for (const PlayerTile hit : changes.mine_hits) {
    const auto is_hitter = [&](const game::Player& player) { return player.id == hit.player; };
    proto::MineHit event =
        sync::hit_event(rules, *std::find_if(changes.players.begin(), changes.players.end(), is_hitter), hit.tile,
                        changes.status.stepped_at);
    event.shielded =
        event.frozen_ms == 0 && std::count(changes.shielded.begin(), changes.shielded.end(), hit.player) > 0;
    // A hit that costs the team a life concerns everyone, however far away.
    const auto place = rules.lives > 0 ? std::nullopt : std::optional(hit);
    broadcaster.announce(event, place);
    // In Lanterns a verdict would tell of numbers that its hearers cannot see.
    if (rules.traits().lanterns) continue;
    if (judged++ >= max_verdicts_per_step || executor.load_of(address) > most_jobs_ahead_of_a_verdict) continue;
    tasks.work(
        executor, {address},
        [position = position_around(view, hit.tile)] { return solver::safe_move_exists(position); },
        [&broadcaster, hit, place, still_current](std::optional<bool> safe_move) {
          if (safe_move && still_current())
            broadcaster.announce(proto::Verdict{hit.player, hit.tile, *safe_move}, place);
        },
        [](const proto::Error& /*nobody_asked*/) {});
  }
}

}  // namespace isosweep::core
