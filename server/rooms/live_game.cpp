#include "server/rooms/live_game.hpp"

#include "common/board/presets.hpp"

namespace isosweep::rooms {

LiveGame::LiveGame(store::GameRecord record, Budget::Share share)
    : game(record.rules, std::move(record.layout), std::move(record.snapshot)),
      shown(record.id, game.view()),
      asked_by(record.asked_by),
      bbbv(record.bbbv),
      memory(std::move(share)) {
  for (const auto& [id, player] : record.team) enlist(player);
}

void LiveGame::enlist(const game::ReplayPlayer& player) {
  game::ReplayPlayer& known = team[player.id];
  known = {player.id, player.name, known.bot || player.bot};
  shown.players[player.id] = {player.id, player.name};
}

std::string_view LiveGame::preset() const {
  const game::Rules& rules = shown.view.rules();
  const Preset* found = rules.given_layout ? nullptr : find_preset(rules.size, rules.mines);
  return found ? found->name : std::string_view();
}

void LiveGame::conclude(store::GameKey key, const std::vector<store::BestTimeRecord>& best_times) {
  const game::Status& status = shown.view.status();
  const game::Outcome outcome = game::outcome_of(status);
  proto::Result result{.game = shown.id,
                       .won = outcome.won,
                       .elapsed_ms = outcome.elapsed.count(),
                       .bbbv = bbbv,
                       .revealed = outcome.revealed,
                       .hints = status.hints,
                       .team_size = static_cast<int>(team.size()),
                       .scores = shown.scores(),
                       .preset = std::string(preset())};
  for (const auto& time : best_times) result.best_times.push_back({time.elapsed.count(), time.team, time.game == key});
  shown.result = std::make_shared<const proto::Result>(std::move(result));
}

std::optional<store::BestTimeRecord> best_time_of(store::GameKey key, const game::Status& status,
                                                  const store::Team& team, bool is_public) {
  constexpr std::size_t names_kept = 4;
  if (status.phase != Phase::won || status.hints > 0) return std::nullopt;
  store::BestTimeRecord time{.elapsed = status.elapsed(status.stepped_at), .game = key};
  std::size_t named = 0;
  for (const auto& [id, player] : team) {
    if (player.bot) return std::nullopt;
    if (is_public && named < names_kept) time.team += (named++ == 0 ? "" : ", ") + player.name;
  }
  if (is_public && team.size() > named) time.team += " +" + std::to_string(team.size() - named);
  return time;
}

}  // namespace isosweep::rooms
