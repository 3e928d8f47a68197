#include "client/screens/menu/head_count.hpp"

namespace isosweep::screens {

std::string head_count_text(const settings::Translations& texts, int players, int spectators) {
  if (spectators == 0) return texts.get(players > 0 ? "lobby.players" : "lobby.nobody", {{"count", players}});
  const std::string watching = texts.get("lobby.spectators", {{"count", spectators}});
  return (players > 0 ? texts.get("lobby.players", {{"count", players}}) + " · " : "") + watching;
}

std::string head_count_text(const settings::Translations& texts, const world::Replica& room) {
  int players = 0;
  int spectators = 0;
  room.entities().each<proto::PlayerInfo>(
      [&](ecs::Entity, const proto::PlayerInfo& person) { ++(person.spectator ? spectators : players); });
  return head_count_text(texts, players, spectators);
}

}  // namespace isosweep::screens
