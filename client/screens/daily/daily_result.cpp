#include "client/screens/daily/daily_result.hpp"

#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"

namespace isosweep::screens {

std::string daily_summary(const Context& context, const proto::GameInfo& game, const proto::Result& result,
                          const history::Entered* entry) {
  const std::string time = precise_clock_text(context.texts, std::chrono::milliseconds(result.elapsed_ms));
  const std::string share =
      percent_text(context.texts, static_cast<double>(result.revealed) / std::max(game.rules.safe_tiles(), 1));
  std::string text =
      context.tr("daily.share.title", {{"date", day_text(context.texts, game.rules.daily_date)},
                                       {"level", context.tr("level." + std::string(name_of(game.rules.logic)))}});
  text += '\n' + context.tr(result.won ? "daily.share.won" : "daily.share.lost", {{"time", time}, {"share", share}});
  const auto add = [&](bool applies, const char* key, int count) {
    if (applies) text += " · " + context.tr(key, {{"count", count}});
  };
  const bool first_sight = !game.practice && (entry == nullptr || entry->daily_try <= 1);
  add(result.won && first_sight && game.mines_hit == 0 && result.hints == 0, "daily.share.clean", 0);
  add(game.mines_hit > 0, "daily.share.hits", game.mines_hit);
  add(result.hints > 0, "daily.share.hints", result.hints);
  add(result.team_size > 1, "lobby.players", result.team_size);
  if (entry == nullptr) return text;
  add(entry->daily_try > 1, "daily.share.try", entry->daily_try);
  if (entry->streak.won && !entry->game.late)
    text += '\n' + context.tr("daily.streak", {{"count", entry->streak.days}});
  return text;
}

std::string daily_invitation(const Context& context, history::DailyStreak streak) {
  if (streak.days == 0) return context.tr("title.daily.about");
  return context.tr(streak.won ? "daily.done" : "daily.waiting", {{"count", streak.days}});
}

std::string daily_countdown(const Context& context, std::chrono::minutes left) {
  return context.tr(left >= std::chrono::hours(1) ? "daily.next.hours" : "daily.next.minutes",
                    {{"hours", left.count() / 60}, {"minutes", left.count() % 60}});
}

}  // namespace isosweep::screens
