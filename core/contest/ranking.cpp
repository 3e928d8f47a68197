#include "core/contest/ranking.hpp"

#include "common/board/presets.hpp"
#include "core/runtime/limits.hpp"

namespace isosweep::core {

std::string_view preset_of(const Rules& rules) {
  const Preset* found = rules.given_layout || !rules.traits().ranked ? nullptr : find_preset(rules.size, rules.mines);
  return found ? found->name : std::string_view();
}

std::string ranking_of(const Rules& rules) {
  std::string name(preset_of(rules));
  if (!name.empty() && rules.logic != Logic::normal) name.append("-").append(name_of(rules.logic));
  if (!name.empty() && rules.mode != Mode::classic) name.append("-").append(rules.traits().name);
  return name;
}

std::optional<proto::Unranked> why_unranked(const sync::PublicGame& game, const game::Status& status, const Team& team,
                                            std::chrono::milliseconds stopped) {
  const auto is_bot = [](const auto& entry) { return entry.second.bot; };
  const Rules& rules = game.view.rules();
  if (game.practice) return proto::Unranked::practice;
  if (rules.daily_date != 0) return proto::Unranked::daily;
  if (!rules.traits().ranked) return proto::Unranked::mode;
  if (preset_of(rules).empty()) return proto::Unranked::custom;
  if (std::any_of(team.begin(), team.end(), is_bot)) return proto::Unranked::bots;
  if (game.view.table()->unshared > 0) return proto::Unranked::unshared;
  if (status.hints > 0) return proto::Unranked::hints;
  if (status.mines_hit > 0) return proto::Unranked::mine_hit;
  if (stopped > max_ranked_stop) return proto::Unranked::paused;
  return std::nullopt;
}

std::string team_label(const Team& team) {
  constexpr std::size_t names_kept = 4;
  std::string label;
  std::size_t named = 0;
  for (const auto& [id, player] : team) {
    if (named == names_kept) return label + " +" + std::to_string(team.size() - named);
    label += (named++ == 0 ? "" : ", ") + player.name;
  }
  return label;
}

}  // namespace isosweep::core
