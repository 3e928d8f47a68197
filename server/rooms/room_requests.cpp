#include "server/rooms/room.hpp"

namespace isosweep::server {

void Room::handle(const std::shared_ptr<Member>& member, proto::Request request) {
  const Call call{*member, PendingRequest(member, request.id), request.game, request.seq};
  std::visit([&](const auto& body) { on(call, body); }, request.body);
}

bool Room::passes(const Call& call, const std::optional<proto::Error>& refusal) {
  if (refusal) call.request.refuse(*refusal);
  return !refusal;
}

bool Room::is_playing(const Call& call) {
  return !call.member.info.spectator ||
         passes(call, refusals::not_allowed(proto::Reason::spectator, "Spectators can only watch."));
}

bool Room::may_speak(const Call& call) const {
  return !call.member.info.muted || passes(call, moderation_.mute_refusal(call.member.info.id));
}

bool Room::room_can_hear(const Call& call, std::size_t bytes) {
  return !parts_.config.rate_limits ||
         chat_.allow(call.member.channel->address(), bytes + call.member.info.name.size(), tasks_.loop().now()) ||
         passes(call, refusals::too_fast("messages to this room"));
}

void Room::on(const Call& call, const proto::Join& /*join*/) {
  call.request.refuse({proto::ErrorCode::bad_message, "This connection has already joined."});
}

void Room::on(const Call& call, const proto::View& view) {
  if (!within(call, call.member.views, "changes of view")) return;
  broadcaster_.set_view(call.member, view.rect);
  call.request.accept();
}

void Room::on(const Call& call, const proto::Overview& overview) {
  if (!within(call, call.member.views, "changes of view")) return;
  broadcaster_.set_windows(call.member, overview.windows);
  call.request.accept();
}

void Room::on(const Call& call, const proto::Follow& follow) {
  if (!within(call, call.member.views, "changes of view")) return;
  broadcaster_.set_followed(call.member, follow.player);
  call.request.accept();
}

void Room::move(const Call& call, game::Action action, TilePos tile) {
  if (!is_playing(call)) return;
  match_.submit(QueuedMove{.request = call.request,
                           .player = call.member.info,
                           .game = call.game,
                           .command = {action, call.member.info.id, tile},
                           .seq = call.seq,
                           .by_newcomer = !call.member.arrival.first_moved_at});
}

void Room::on(const Call& call, const proto::Reveal& reveal) { move(call, game::Action::reveal, reveal.tile); }

void Room::on(const Call& call, const proto::Chord& chord) { move(call, game::Action::chord, chord.tile); }

void Room::on(const Call& call, const proto::Flag& flag) {
  move(call, flag.on ? game::Action::flag : game::Action::unflag, flag.tile);
}

void Room::on(const Call& call, const proto::Cursor& cursor) {
  if (!passes(call, match_.refusal(call.game, cursor.tile))) return;
  broadcaster_.set_cursor(call.member, cursor.tile);
  call.request.accept();
}

void Room::on(const Call& call, const proto::Marker& marker) {
  if (!may_speak(call) || !passes(call, match_.refusal(call.game, marker.tile)) ||
      !within(call, call.member.markers, "markers"))
    return;
  const PlayerId player = call.member.info.id;
  broadcaster_.announce(proto::MarkerPlaced{player, marker.tile}, PlayerTile{player, marker.tile});
  call.request.accept();
}

void Room::on(const Call& call, const proto::Chat& chat) {
  if (!may_speak(call) || !within(call, call.member.chats, "chat lines") || !room_can_hear(call, chat.text.size()))
    return;
  broadcaster_.announce(chat_.add({call.member.info.id, call.member.info.name, chat.text}));
  call.request.accept();
}

void Room::on(const Call& call, const proto::ChooseColor& choice) {
  proto::PlayerInfo& info = call.member.info;
  if (info.color == choice.color) return call.request.accept();
  if (member_list_.distinct_color(info.id, choice.color) != choice.color) {
    return call.request.refuse(refusals::not_allowed(proto::Reason::color_taken, "Someone here has that colour."));
  }
  if (!within(call, call.member.markers, "changes of colour") || !room_can_hear(call, 0)) return;
  info.color = choice.color;
  save_visit(call.member);
  broadcaster_.show_presence(info);
  broadcaster_.announce(proto::Joined{info});
  call.request.accept();
}

void Room::on(const Call& call, const proto::Hint& hint) {
  if (!is_playing(call) || !passes(call, match_.refusal(call.game, hint.tile))) return;
  const sync::PublicGame& shown = match_.shown();
  if (shown.view.rules().mode == Mode::race)
    return call.request.refuse(refusals::not_allowed(proto::Reason::no_hints_in_mode, "A race has no hints."));
  if (!record_.hints)
    return call.request.refuse(refusals::not_allowed(proto::Reason::hints_off, "Hints are turned off in this room."));
  if (shown.view.status().phase != Phase::playing) {
    return call.request.refuse(
        refusals::not_allowed(proto::Reason::not_in_progress, "Hints are given only while a game is in progress."));
  }
  if (call.member.awaiting_hint)
    return call.request.refuse(refusals::busy(proto::Reason::hint_pending, "Your last hint is on its way."));
  if (!within(call, call.member.hints, "hints")) return;

  const std::weak_ptr<Member> member = member_list_.find(call.member.info.id);
  const auto done = [this, member, request = call.request, game = shown.id](auto found) {
    const auto asker = member.lock();
    if (!asker) return;
    asker->awaiting_hint = false;
    if (!found)
      return request.refuse(refusals::not_allowed(proto::Reason::no_hint_here, "There is no move to show near here."));
    const game::Command command{game::Action::hint, asker->info.id, found->tile};
    match_.submit(QueuedMove{request, asker->info, game, command, std::nullopt, std::move(found)});
  };
  match_.look_for_hint(call.member.channel->requester(), hint.tile, done,
                       [member, request = call.request](const proto::Error& error) {
                         if (const auto asker = member.lock()) asker->awaiting_hint = false;
                         request.refuse(error);
                       });
  call.member.awaiting_hint = true;
}

void Room::on(const Call& call, const proto::NewGame& new_game) {
  const proto::Settings& settings = is_fixed() ? parts_.config.main_settings->settings : new_game.settings;
  if (is_playing(call) && passes(call, match_.refusal(settings)) && within(call, call.member.new_games, "new games")) {
    match_.submit(QueuedGame{call.request, call.member.info.id, call.game, settings, call.member.channel->address()});
  }
}

// Here the request's `game` names the one that is wanted, not the one that it was meant to replace.
void Room::bring_back(const Call& call, Comeback::Kind kind) {
  if (!is_playing(call) || !within(call, call.member.new_games, "new games")) return;
  const Comeback comeback{kind, call.game.value_or(match_.shown().id)};
  match_.submit(QueuedGame{call.request, call.member.info.id, std::nullopt, comeback, call.member.channel->address()});
}

void Room::on(const Call& call, const proto::Resume& /*resume*/) {
  const bool may_rewind = role_of(call.member.info.id) >= Role::owner;
  bring_back(call, may_rewind ? Comeback::Kind::resume_or_rewind : Comeback::Kind::resume);
}

void Room::on(const Call& call, const proto::Retry& /*retry*/) { bring_back(call, Comeback::Kind::retry); }

void Room::on(const Call& call, const proto::Cancel& /*cancel*/) {
  if (passes(call, match_.refusal(call.game, std::nullopt)))
    match_.cancel_generation(call.request, call.member.info.id);
}

void Room::on(const Call& call, const proto::GetReplay& replay) {
  const sync::PublicGame& shown = match_.shown();
  const GameId game = call.game.value_or(shown.id);
  if (game == shown.id && !is_over(match_.phase())) {
    return call.request.refuse(
        refusals::not_allowed(proto::Reason::not_over, "A game cannot be exported until it is over."));
  }
  if (within(call, call.member.replays, "replays")) {
    const int team = replay.team == 0 && game == shown.id ? call.member.seat.board : replay.team;
    parts_.replays.start_download(tasks_, call.request, record_.key, game, team);
  }
}

}  // namespace isosweep::server
