#include "client/screens/game/participants.hpp"

#include <algorithm>

namespace isosweep::screens {

proto::Score own_score(const world::Replica& replica) {
  for (const proto::Score& score : replica.scores()) {
    if (score.player == replica.me()) return score;
  }
  return {};
}

bool has_played(const proto::Score& score) { return score.revealed > 0 || score.flags > 0 || score.mines_hit > 0; }

int players_present(const world::Replica& replica) {
  int count = 0;
  replica.entities().each<proto::PlayerInfo>(
      [&](ecs::Entity, const proto::PlayerInfo& player) { count += player.spectator ? 0 : 1; });
  return count;
}

bool is_shared_game(const world::Replica& replica) {
  const proto::GameInfo& game = replica.game();
  const bool racing = game.race_is_on();
  if (!racing && is_over(game.phase)) return false;
  // A race's scores are those of one team.
  if (racing && (replica.standings().size() > 1 || game.team == 0)) return true;
  bool company = false;
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    company = company || (player.id != replica.me() && !player.bot && !player.spectator);
  });
  if (company && (racing || game.phase != Phase::ready)) return true;
  return std::any_of(replica.scores().begin(), replica.scores().end(), [&](const proto::Score& score) {
    const proto::PlayerInfo* present = replica.player(score.player);
    return score.player != replica.me() && has_played(score) && (present == nullptr || !present->bot);
  });
}

}  // namespace isosweep::screens
