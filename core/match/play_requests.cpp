#include "core/match/play_requests.hpp"

#include "core/match/advice.hpp"
#include "core/match/new_game.hpp"
#include "core/replication/replay_download.hpp"

namespace isosweep::core {

bool PlayRequests::handle(const Call& call, const proto::RequestBody& body) {
  return dispatch(body, [&](const auto& request) -> decltype(on(call, request)) { on(call, request); });
}

void PlayRequests::on(const Call& call, const proto::View& view) {
  if (!call.is_within(call.sender->views, "changes of view")) return;
  broadcaster_.set_view(*call.sender, view.rect);
  call.request.accept();
}

void PlayRequests::on(const Call& call, const proto::Overview& overview) {
  if (!call.is_within(call.sender->views, "changes of view")) return;
  broadcaster_.set_windows(*call.sender, overview.windows);
  call.request.accept();
}

void PlayRequests::on(const Call& call, const proto::Follow& follow) {
  if (!call.is_within(call.sender->views, "changes of view")) return;
  broadcaster_.set_followed(*call.sender, follow.player);
  call.request.accept();
}

void PlayRequests::on(const Call& call, const proto::WatchTeam& watch) {
  if (!call.passes(match_.refusal(call.game, std::nullopt)) ||
      !call.passes(match_.contest().watch_refusal(watch.team)) ||
      !call.is_within(call.sender->views, "changes of view"))
    return;
  broadcaster_.set_watched(*call.sender, watch.team);
  call.request.accept();
}

void PlayRequests::on(const Call& call, const proto::Cursor& cursor) {
  if (!call.passes(match_.refusal(call.game, cursor.tile))) return;
  broadcaster_.set_cursor(*call.sender, cursor.tile);
  call.request.accept();
}

void PlayRequests::on(const Call& call, const proto::Marker& marker) {
  if (!call.passes(match_.refusal(call.game, marker.tile)) || !call.is_within(call.sender->markers, "markers")) return;
  broadcaster_.announce(proto::MarkerPlaced{call.player(), marker.tile}, PlayerTile{call.player(), marker.tile});
  call.request.accept();
}

void PlayRequests::move(const Call& call, game::Action action, TilePos tile) {
  if (!call.is_playing()) return;
  match_.submit(QueuedMove{.request = call.request,
                           .player = call.sender->info,
                           .game = call.game,
                           .command = {action, call.player(), tile},
                           .seq = call.seq,
                           .by_newcomer = !call.sender->has_played});
}

std::optional<proto::Error> PlayRequests::hint_refusal(const Participant& asker) const {
  using proto::Reason;
  const Contest& contest = match_.contest();
  if (!contest.rules().traits().hints)
    return refusals::not_allowed(Reason::no_hints_in_mode, "This kind of game has no hints.");
  if (!broadcaster_.room().options.hints)
    return refusals::not_allowed(Reason::hints_off, "Hints are turned off in this room.");
  if (contest.status().phase != Phase::playing) {
    return refusals::not_allowed(Reason::not_in_progress, "Hints are given only while a game is in progress.");
  }
  if (asker.awaiting_hint) return refusals::busy(Reason::hint_pending, "Your last hint is on its way.");
  return std::nullopt;
}

void PlayRequests::on(const Call& call, const proto::Hint& hint) {
  if (!call.is_playing() || !call.passes(match_.refusal(call.game, hint.tile)) ||
      !call.passes(hint_refusal(*call.sender)) || !call.is_within(call.sender->hints, "hints"))
    return;
  const std::weak_ptr<Participant> sender = call.sender;
  const auto done = [this, sender, request = call.request,
                     game = match_.contest().id()](std::optional<proto::HintGiven> found) {
    const auto asker = sender.lock();
    if (!asker) return;
    asker->awaiting_hint = false;
    if (!found)
      return request.refuse(refusals::not_allowed(proto::Reason::no_hint_here, "There is no move to show near here."));
    const game::Command command{game::Action::hint, asker->info.id, found->tile};
    match_.submit(QueuedMove{request, asker->info, game, command, std::nullopt, std::move(found)});
  };
  const auto failed = [sender, request = call.request](const proto::Error& error) {
    if (const auto asker = sender.lock()) asker->awaiting_hint = false;
    request.refuse(error);
  };
  look_for_hint(tasks_, match_.parts().advice, call.sender->channel->requester(), match_.contest().shown().view,
                hint.tile, done, failed);
  call.sender->awaiting_hint = true;
}

// Everyone hears of a change of team, so it is limited as a marker is.
void PlayRequests::on(const Call& call, const proto::JoinTeam& choice) {
  if (!call.is_playing() || !call.is_within(call.sender->markers, "changes of team")) return;
  match_.submit(QueuedOrder{call.request, call.sender->info, call.game, QueuedOrder::Kind::choose_team, choice.team});
}

void PlayRequests::order_as_host(const Call& call, QueuedOrder::Kind kind) {
  if (!match_.room().is_host(call.player())) return call.request.refuse(refusals::host_only());
  if (call.is_within(call.sender->host_requests, "requests"))
    match_.submit(QueuedOrder{call.request, call.sender->info, call.game, kind});
}

void PlayRequests::on(const Call& call, const proto::NewGame& new_game) {
  const MatchParts& parts = match_.parts();
  const proto::Settings& settings = parts.fixed_settings ? *parts.fixed_settings : new_game.settings;
  if (call.is_playing() && call.passes(settings_refusal(settings, parts.max_tiles)) &&
      call.is_within(call.sender->new_games, "new games")) {
    match_.submit(QueuedGame{call.request, call.player(), call.game, settings, call.sender->channel->address()});
  }
}

// Here the request's `game` names the one that is wanted, not the one that it was meant to replace.
void PlayRequests::bring_back(const Call& call, EarlierGame::Use use) {
  if (!call.is_playing() || !call.is_within(call.sender->new_games, "new games")) return;
  const EarlierGame earlier{use, call.game.value_or(match_.contest().id())};
  match_.submit(QueuedGame{call.request, call.player(), std::nullopt, earlier, call.sender->channel->address()});
}

void PlayRequests::on(const Call& call, const proto::Resume& /*resume*/) {
  bring_back(call,
             match_.room().is_owner(call.player()) ? EarlierGame::Use::resume_or_rewind : EarlierGame::Use::resume);
}

void PlayRequests::on(const Call& call, const proto::Cancel& /*cancel*/) {
  if (call.passes(match_.refusal(call.game, std::nullopt))) match_.cancel_generation(call.request, call.player());
}

void PlayRequests::on(const Call& call, const proto::GetReplay& replay) {
  const Contest& contest = match_.contest();
  const GameId game = call.game.value_or(contest.id());
  if (game == contest.id() && !is_over(contest.status().phase)) {
    return call.request.refuse(
        refusals::not_allowed(proto::Reason::not_over, "A game cannot be exported until it is over."));
  }
  if (!call.is_within(call.sender->replays, "replays")) return;
  const int team = replay.team == 0 && game == contest.id() ? call.sender->seat.board : replay.team;
  start_download(tasks_, match_.parts().advice, match_.parts().journal.archive(), call.request, game, team);
}

}  // namespace isosweep::core
