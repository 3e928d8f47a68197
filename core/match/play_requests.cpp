#include "core/match/play_requests.hpp"

#include <fmt/format.h>

#include "common/game/sectors.hpp"
#include "common/text/trim.hpp"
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
      !call.passes(match_.contest().watch_refusal(*call.sender, watch.team, broadcaster_.room().options)) ||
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

void PlayRequests::act_on_sector(const Call& call, game::Action action, TilePos sector, std::string_view text) {
  const BoardSize sectors = game::sector_grid(match_.contest().rules().size);
  if (sectors.contains(sector)) return act_on_island(call, action, game::first_tile_of(sector), text);
  call.request.refuse(
      {proto::ErrorCode::out_of_bounds, fmt::format("Sector {},{} is not among this board's {}x{}.", sector.x, sector.y,
                                                    sectors.width, sectors.height)});
}

// It is meant for the game that is on now, which the next one may overtake in the queue.
void PlayRequests::act_on_island(const Call& call, game::Action action, TilePos tile, std::string_view text) {
  if (!call.is_playing()) return;
  if (!match_.contest().rules().traits().sectors)
    return call.request.refuse(
        refusals::not_allowed(proto::Reason::not_an_expedition, "That is only for expeditions."));
  const bool by_host = match_.room().is_host(call.player());
  const bool tidies = by_host && text.empty() && (action == game::Action::unpin || action == game::Action::name);
  if (tidies ? !call.is_within(call.sender->host_requests, "requests")
             : !call.is_within(call.sender->island_requests, "pins, goals and names"))
    return;
  match_.submit(QueuedMove{
      .request = call.request,
      .player = call.sender->info,
      .game = call.game.value_or(match_.contest().id()),
      .command = {.action = action, .player = call.player(), .tile = tile, .text = std::string(trimmed(text))},
      .by_host = by_host});
}

void PlayRequests::act_at_table(const Call& call, game::Action action, TilePos tile) {
  if (!call.is_playing()) return;
  if (!match_.contest().rules().traits().lanterns)
    return call.request.refuse(refusals::not_allowed(proto::Reason::not_lanterns, "That is only for Lanterns."));
  if (action == game::Action::ask && !call.is_within(call.sender->markers, "asks")) return;
  match_.submit(QueuedMove{
      call.request, call.sender->info, call.game.value_or(match_.contest().id()), {action, call.player(), tile}});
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
  const auto done = [this, sender, request = call.request, game = match_.contest().id()](HintOutcome outcome) {
    const auto asker = sender.lock();
    if (!asker) return;
    asker->awaiting_hint = false;
    if (const auto* error = std::get_if<proto::Error>(&outcome)) return request.refuse(*error);
    auto& [tile, event] = std::get<Advice>(outcome);
    const game::Command command{game::Action::hint, asker->info.id, tile};
    match_.submit(QueuedMove{request, asker->info, game, command, std::nullopt, std::move(event)});
  };
  tasks_.work(match_.parts().advice, call.sender->channel->requester(),
              match_.contest().hint_search(call.player(), hint.tile), done, done);
  call.sender->awaiting_hint = true;
}

void PlayRequests::on(const Call& call, const proto::Why& why) {
  if (!call.is_playing() || !call.passes(match_.refusal(call.game, why.tile)) ||
      !call.passes(hint_refusal(*call.sender)) || !call.is_within(call.sender->hints, "hints"))
    return;
  if (match_.contest().shown().view.cell(why.tile) != Cell::hit_mine)
    return call.request.refuse(refusals::not_allowed(proto::Reason::no_hint_here, "No mine was hit there."));
  match_.submit(QueuedMove{
      call.request, call.sender->info, match_.contest().id(), {game::Action::hint, call.player(), why.tile}});
}

// Everyone hears of these, so they are limited as a marker is.
void PlayRequests::order_as_player(const Call& call, QueuedOrder::Kind kind, int team) {
  if (call.is_playing() && call.is_within(call.sender->markers, "changes of team"))
    match_.submit(QueuedOrder{call.request, call.sender->info, call.game, kind, team});
}

void PlayRequests::on(const Call& call, const proto::StartRace& /*start*/) {
  if (match_.room().is_host(call.player()) || !call.sender->info.ready)
    return order_as_host(call, QueuedOrder::Kind::start);
  order_as_player(call, QueuedOrder::Kind::start);
}

void PlayRequests::order_as_host(const Call& call, QueuedOrder::Kind kind) {
  if (!match_.room().is_host(call.player())) return call.request.refuse(refusals::host_only());
  if (call.is_within(call.sender->host_requests, "requests"))
    match_.submit(QueuedOrder{call.request, call.sender->info, call.game, kind, 0, true});
}

void PlayRequests::on(const Call& call, const proto::NewGame& new_game) {
  const MatchParts& parts = match_.parts();
  const proto::Settings& settings = parts.fixed_settings ? *parts.fixed_settings : new_game.settings;
  if (call.is_playing() && call.passes(settings_refusal(settings, parts.max_tiles, call.loop.wall_time())) &&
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
