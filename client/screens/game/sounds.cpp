#include "client/screens/game/sounds.hpp"

#include "client/world/milestones.hpp"

namespace isosweep::screens {

std::optional<audio::Sound> sound_of(const proto::Update& update, const proto::GameInfo& before,
                                     const world::Replica& replica) {
  using audio::Sound;
  constexpr int smallest_flood = 10;
  const proto::GameInfo& game = replica.game();
  if (game.id != before.id) return std::nullopt;
  if (game.team != before.team || (game.rules.traits().teams && game.team == 0 && game.phase != before.phase))
    return std::nullopt;
  if (is_over(game.phase) && !is_over(before.phase)) return game.phase == Phase::won ? Sound::win : Sound::lose;
  if (world::milestone_passed(before.sectors_cleared, game.sectors_cleared, game.sectors)) return Sound::milestone;
  for (const proto::Event& event : update.events) {
    if (std::holds_alternative<proto::SiteReached>(event)) return Sound::milestone;
  }
  for (const proto::Event& event : update.events) {
    if (std::holds_alternative<proto::Freed>(event)) return Sound::sector;
    if (const auto* cleared = std::get_if<proto::SectorCleared>(&event); cleared && cleared->player == replica.me())
      return Sound::sector;
    if (std::holds_alternative<proto::Landing>(event)) return Sound::landing;
    if (std::holds_alternative<proto::MineHit>(event)) return Sound::mine;
    if (std::holds_alternative<proto::MarkerPlaced>(event)) return Sound::marker;
    if (std::holds_alternative<proto::HintGiven>(event)) return Sound::hint;
    if (const auto* line = std::get_if<proto::ChatLine>(&event);
        line && line->player != replica.me() && !replica.chat_hidden(line->player))
      return Sound::chat;
  }
  if (update.acks.empty() || update.tiles.empty() || game.revealed == before.revealed) return std::nullopt;
  return game.revealed - before.revealed >= smallest_flood ? Sound::flood : Sound::reveal;
}

}  // namespace isosweep::screens
