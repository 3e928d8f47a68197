#include "client/screens/history/recorder.hpp"

#include <algorithm>

#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

// The replay knows nothing of moves that were refused, and this window nothing of those made in an earlier one.
int team_clicks(const game::Replay& replay, PlayerId me, int sent_by_me) {
  int mine = 0;
  int others = 0;
  for (const game::Step& step : replay.steps) {
    for (const game::Command& command : step.commands) {
      if (command.action != game::Action::hint && command.player != nobody) ++(command.player == me ? mine : others);
    }
  }
  return others + std::max(mine, sent_by_me);
}

}  // namespace

void Recorder::record(const proto::Result& result, const proto::GameInfo& game) {
  const PlayerId me = session_.replica().me();
  const bool scored = std::any_of(result.scores.begin(), result.scores.end(),
                                  [me](const proto::Score& score) { return score.player == me; });
  if (result.game == game_ || (!scored && session_.moves_in(result.game) == 0)) return;
  const bool race = game.rules.mode == Mode::race;
  const proto::PlayerInfo* player = session_.replica().player(me);
  // Looking at a rival's board brings that team's result.
  if (race && (player == nullptr || player->team != game.team)) return;
  game_ = result.game;
  // The server names a preset only where it keeps best times.
  const bool standard = (!result.preset.empty() || game.rules.mode != Mode::classic) && !game.practice;
  const proto::Standing* standing = session_.replica().standing(game.team);
  const int place = race && standing != nullptr ? standing->place : 0;
  entry_ = {{.id = history::record_id(session_.room().connection->options().join.token, result.game),
             .ended = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
             .won = race ? place == 1 : result.won,
             .size = game.size(),
             .mines = game.rules.mines,
             .standard = standard,
             .elapsed_ms = result.elapsed_ms,
             .bbbv = result.bbbv,
             .team = result.team_size,
             .ranked = result.won && standard && !result.unranked && result.team_size == 1 && result.hints == 0 &&
                       game.mines_hit == 0,
             .mode = game.rules.mode,
             .logic = game.rules.logic,
             .daily_date = game.rules.daily_date,
             .place = place}};
  counting_ = {};
  entering_ = {context_.platform.background, [storage = context_.platform.history, entered = entry_.game] {
                 return history::enter_game(*storage, entered);
               }};
}

void Recorder::update() {
  try {
    if (const auto clicks = counting_.poll()) entry_.game.clicks = *clicks;
    if (const auto entered = entering_.poll()) {
      entry_ = *entered;
      if (entry_.game.clicks == 0 && entry_.game.size.tiles() <= max_tiles_with_replay) fetch_replay();
    }
  } catch (const std::runtime_error& error) {
    context_.window.notify(context_.tr("history.not_saved", {{"detail", error.what()}}));
  }
}

void Recorder::fetch_replay() {
  const std::size_t room =
      context_.platform.origin ? history::max_replays_bytes_in_browser : history::max_replays_bytes;
  downloads_.get(game_, [this, room, game = game_, id = entry_.game.id, sent = session_.moves_in(game_)](
                            const session::ReplayDownloads::Bytes& bytes, const proto::Error* /*error*/) {
    if (!bytes) return;
    storage::FileJob<int> job(context_.platform.background, [storage = context_.platform.history,
                                                             me = session_.replica().me(), bytes, id, sent, room] {
      const int clicks = team_clicks(formats::read_replay(*bytes), me, sent);
      history::attach_replay(*storage, id, clicks, *bytes, room);
      return clicks;
    });
    if (game == game_) counting_ = std::move(job);
  });
}

}  // namespace isosweep::screens
