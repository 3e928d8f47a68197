#include "core/match/new_game.hpp"

#include <fmt/format.h>

#include <random>

#include "common/board/dates.hpp"
#include "common/board/difficulty.hpp"
#include "common/board/logic_limits.hpp"
#include "common/generator/daily.hpp"
#include "core/runtime/limits.hpp"

namespace isosweep::core {
namespace {

// A hard board takes some milliseconds, so the latest day's is kept.
game::SharedLayout daily_layout(std::chrono::sys_days day) {
  thread_local std::pair<std::chrono::sys_days, game::SharedLayout> latest;
  if (!latest.second || latest.first != day) {
    latest = {day, std::make_shared<const MineLayout>(
                       std::get<MineLayout>(solver::generate(solver::daily_request(day), {})))};
  }
  return latest.second;
}

int most_daily_tiles() {
  int most = 0;
  for (std::chrono::days day{}; day < std::chrono::weeks(1); ++day) {
    most = std::max(most, solver::daily_request(std::chrono::sys_days(day)).size.tiles());
  }
  return most;
}

// It opens by itself, as a given layout does.
void lay_daily_board(GameRecord& record, std::chrono::sys_days day) {
  const solver::BoardRequest board = solver::daily_request(day);
  record.rules = {.size = board.size,
                  .mines = board.mines,
                  .lives = record.rules.lives,
                  .given_layout = true,
                  .mode = record.rules.mode,
                  .logic = board.logic,
                  .daily_date = date_number(day),
                  .landscape = date_number(day)};
  record.layout = daily_layout(day);
  record.bbbv = measure_difficulty(*record.layout).bbbv;
  record.start = board.start;
}

// It is public, so it shares nothing with the key of the mines.
int new_landscape() {
  std::random_device system;
  return std::uniform_int_distribution(1, max_landscape)(system);
}

proto::Error bad_settings(proto::Reason reason, std::string why) {
  return {.code = proto::ErrorCode::bad_settings, .message = std::move(why), .reason = reason};
}

}  // namespace

std::optional<proto::Error> settings_refusal(const proto::Settings& settings, int max_tiles, game::TimePoint now) {
  if (settings.date != 0 &&
      (!day_of(settings.date) || settings.date < proto::first_daily_date || settings.date > date_of(now))) {
    return bad_settings(proto::Reason::no_such_day,
                        fmt::format("There are daily boards from {} to {}, and none for {}.", proto::first_daily_date,
                                    date_of(now), settings.date));
  }
  // The day is settled only when the game is made, which for a room with fixed settings may be any day.
  if (settings.daily) {
    if (most_daily_tiles() <= max_tiles) return std::nullopt;
    return bad_settings(proto::Reason::board_too_large,
                        fmt::format("This server allows boards of up to {} tiles; daily boards have up to {}.",
                                    max_tiles, most_daily_tiles()));
  }
  const Rules& rules = settings.rules;
  const BoardSize size = rules.size;
  if (size.tiles() > max_tiles) {
    return bad_settings(proto::Reason::board_too_large,
                        fmt::format("This server allows boards of up to {} tiles; {}x{} has {}.", max_tiles, size.width,
                                    size.height, size.tiles()));
  }
  const bool must_be_no_guess = settings.insist_on_no_guess || rules.logic != Logic::normal || rules.traits().reach;
  auto problem = must_be_no_guess ? logic_problem(size, rules.mines, rules.logic) : std::nullopt;
  if (problem) return bad_settings(proto::Reason::logic_impossible, std::move(*problem));
  return std::nullopt;
}

GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by, std::string address,
                     game::TimePoint now) {
  GameRecord record{
      .id = id, .rules = settings.rules, .asked_by = asked_by, .start = settings.start, .address = std::move(address)};
  if (settings.daily) {
    const auto today = std::chrono::floor<std::chrono::days>(now);
    lay_daily_board(record, day_of(settings.date).value_or(today));
    record.practice = record.rules.daily_date != date_number(today);
    return record;
  }
  Rules& rules = record.rules;
  rules.landscape = new_landscape();
  if (!rules.traits().can_lose) rules.lives = 0;
  rules.given_layout = !settings.layout.empty();
  rules.no_guess = rules.no_guess && !rules.given_layout && !logic_obstacle(rules.size, rules.mines, Logic::normal);
  if (rules.given_layout) {
    record.layout = std::make_shared<const MineLayout>(MineLayout::from_rows(settings.layout));
    record.bbbv = measure_difficulty(*record.layout).bbbv;
  } else if (rules.traits().reach || (rules.no_guess && rules.size.tiles() > max_tiles_made_on_first_reveal)) {
    record.snapshot.status.phase = Phase::generating;
  }
  return record;
}

}  // namespace isosweep::core
