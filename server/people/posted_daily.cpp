#include "server/people/posted_daily.hpp"

#include <fmt/format.h>

#include "common/formats/format_error.hpp"
#include "common/formats/replay_file.hpp"
#include "core/match/new_game.hpp"
#include "core/runtime/refusals.hpp"

namespace isosweep::server {
namespace {

proto::Error bad_replay(const std::string& why) {
  return core::refusals::not_allowed(proto::Reason::bad_replay, "That replay cannot be entered. " + why);
}

// After the board's own opening, every move is its one player's.
bool is_played_alone(const game::Replay& replay, TilePos start) {
  if (replay.players.size() != 1 || replay.players.front().bot) return false;
  bool opened = false;
  for (const game::Step& step : replay.steps) {
    for (const game::Command& command : step.commands) {
      const bool fits = opened ? command.player == replay.players.front().id && command.action <= game::Action::hint
                               : command == game::Command{game::Action::reveal, nobody, start};
      if (!fits) return false;
      opened = true;
    }
  }
  return true;
}

std::variant<PostedDaily, proto::Error> judge_daily(game::Replay replay, game::TimePoint now) {
  const int date = replay.rules.daily_date;
  if (date == 0) return bad_replay("It is not of a daily board.");
  if (!store::is_open_day(date, now)) {
    return core::refusals::not_allowed(
        proto::Reason::no_such_day,
        fmt::format("That replay is of {}, and only today's and yesterday's tables take entries.", date));
  }
  const core::GameRecord board =
      core::make_game({.rules = {.lives = replay.rules.lives}, .daily = true, .date = date}, 1, nobody, "", now);
  if (!replay.rules.plays_like(board.rules) || replay.layout->bitmap() != board.layout->bitmap())
    return bad_replay("Its board is not that day's.");
  if (!is_played_alone(replay, board.start.value()))
    return bad_replay("It was not played by one person from that day's opening.");
  const game::Status status = formats::verify_replay(replay);
  replay.players.front().name = core::anonymous_name;
  return PostedDaily{
      date,
      {replay.rules.safe_tiles() - status.revealed, replay.outcome.elapsed.count(), status.mines_hit, status.hints},
      formats::write_replay(replay)};
}

}  // namespace

std::variant<PostedDaily, proto::Error> check_posted_daily(std::string_view file, game::TimePoint now) {
  if (file.size() > proto::max_posted_replay_bytes)
    return bad_replay(fmt::format("It is longer than {} KiB.", proto::max_posted_replay_bytes / 1024));
  try {
    return judge_daily(formats::read_replay(file), now);
  } catch (const formats::FormatError& error) {
    return bad_replay(error.what());
  }
}

}  // namespace isosweep::server
