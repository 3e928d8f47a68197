#include "client/screens/history/recorder.hpp"

#include <algorithm>

#include "client/history/atlas.hpp"
#include "client/screens/files/file_error.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/people/record_sync.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {

namespace {

bool awaits_replay(const history::GameRecord& game) {
  return !game.abandoned && game.clicks == 0 && game.size.tiles() <= max_tiles_with_replay;
}

}  // namespace

int team_clicks(const game::Replay& replay, PlayerId me, int sent_by_me) {
  int mine = 0;
  int others = 0;
  for (const game::Step& step : replay.steps) {
    for (const game::Command& command : step.commands) {
      if (is_click(command)) ++(command.player == me ? mine : others);
    }
  }
  return others + std::max(mine, sent_by_me);
}

Recorder::Recorder(Context& context, session::Session& session, session::ReplayDownloads& downloads)
    : context_(context), session_(session), downloads_(downloads) {}

void Recorder::record(const proto::Result& result, const proto::GameInfo& game) {
  // A try that was given up comes before the one that followed it.
  note_games_set_aside();
  const PlayerId me = session_.replica().me();
  const bool scored = std::any_of(result.scores.begin(), result.scores.end(),
                                  [me](const proto::Score& score) { return score.player == me; });
  const bool moved = session_.moves_in(result.game) > 0;
  if (result.game == game_ || (!scored && !moved)) return;
  const bool race = game.rules.traits().teams;
  const proto::PlayerInfo* player = session_.replica().player(me);
  // Looking at a rival's board brings that team's result.
  if (race && (player == nullptr || player->team != game.team)) return;
  game_ = result.game;
  const proto::Standing* standing = session_.replica().standing(game.team);
  history::GameRecord ended = record_of(game);
  ended.place = race && standing != nullptr ? standing->place : 0;
  ended.won = race ? ended.place == 1 : result.won;
  // The server names a preset only where it keeps best times.
  ended.standard = (!result.preset.empty() || !game.rules.traits().ranked) && !game.practice;
  ended.elapsed_ms = result.elapsed_ms;
  ended.bbbv = result.bbbv;
  ended.revealed = result.revealed;
  ended.team = result.team_size;
  ended.late = history::is_late(ended.daily_date, game.practice, ended.ended);
  ended.ranked = result.won && ended.standard && !result.unranked &&
                 (result.team_size == 1 || game.rules.traits().lanterns) && result.hints == 0 && game.mines_hit == 0;
  entry_ = {ended};
  counting_ = {};
  // A room shows its last result to all who join, also to someone who has deleted their history since.
  entering_ = {context_.platform.background,
               [storage = context_.platform.history, ended, moved,
                island = proto::WonIsland{game, result}]() -> std::optional<history::Entered> {
                 if (!moved && !history::knows_game(*storage, ended.id)) return std::nullopt;
                 if (island.result.time_lapse) history::enter_island(*storage, {ended.id, ended.ended, island});
                 return history::enter_game(*storage, ended);
               }};
}

void Recorder::update() {
  note_games_set_aside();
  note_current_game();
  try {
    while (!noting_.empty()) {
      if (noting_.front().poll().value_or(false) && !session_.room().solo())
        context_.window.notify(context_.tr("aside.notice"));
      if (noting_.front().pending()) break;
      noting_.pop_front();
    }
    if (const auto clicks = counting_.poll()) {
      entry_.game.clicks = *clicks;
      for (const session::Destination& server : context_.profiles.servers()) {
        if (entry_.daily_try == 1) post_dailies(context_, server);
      }
    }
    if (const auto entered = entering_.poll(); entered && *entered) {
      entry_ = **entered;
      if (awaits_replay(entry_.game)) fetch_replay(game_);
    }
  } catch (const std::runtime_error& error) {
    context_.window.notify(context_.tr("history.not_saved", {{"detail", file_error_text(context_.texts, error)}}));
  }
}

history::GameRecord Recorder::record_of(const proto::GameInfo& game) const {
  return {.id = session_.record_of(game.id),
          .ended = context_.wall_time().time_since_epoch().count(),
          .size = game.size(),
          .mines = game.rules.mines,
          .standard = game.rules.no_guess && !game.practice,
          .mode = game.rules.mode,
          .logic = game.rules.logic,
          .daily_date = game.rules.daily_date};
}

void Recorder::note_games_set_aside() {
  const world::Replica& replica = session_.replica();
  const std::vector<GameId> seen = std::exchange(set_aside_, {});
  for (const proto::GameSetAside& game : replica.room().set_aside) {
    if (game.phase != Phase::playing || game.game == replica.game().id) continue;
    set_aside_.push_back(game.game);
    if (std::find(seen.begin(), seen.end(), game.game) != seen.end()) continue;
    // The list does not say whose board of a race it counts.
    const history::Abandonment how{context_.wall_time().time_since_epoch().count(), game.elapsed_ms,
                                   traits_of(game.mode).teams ? 0 : game.revealed};
    noting_.emplace_back(context_.platform.background,
                         [storage = context_.platform.history, id = session_.record_of(game.game), how] {
                           return history::abandon_game(*storage, id, how);
                         });
  }
}

void Recorder::note_current_game() {
  const world::Replica& replica = session_.replica();
  const proto::GameInfo& game = replica.game();
  if (noted_ == game.id) return;
  noted_ = 0;
  if (is_over(game.phase) || (session_.moves_in(game.id) == 0 && !has_played(own_score(replica)))) return;
  noted_ = game.id;
  noting_.emplace_back(context_.platform.background, [storage = context_.platform.history, begun = record_of(game)] {
    history::note_unfinished(*storage, begun);
    return false;
  });
}

void Recorder::fetch_replay(GameId game) {
  downloads_.get(game, [this, room = context_.room_for_replays(), game, id = session_.record_of(game),
                        sent = session_.moves_in(game)](const session::ReplayDownloads::Bytes& bytes,
                                                        const proto::Error* /*error*/) {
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
