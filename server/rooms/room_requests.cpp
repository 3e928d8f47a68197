#include "server/rooms/advisor.hpp"
#include "server/rooms/downloads.hpp"
#include "server/rooms/new_game.hpp"
#include "server/rooms/room.hpp"

namespace isosweep::rooms {

void Room::handle(const std::shared_ptr<Member>& member, proto::Request request) {
  const Call call{*member, Ticket(member, request.id), request.game, request.seq};
  std::visit([&](const auto& body) { on(call, body); }, request.body);
}

bool Room::passes(const Call& call, const std::optional<proto::Error>& refusal) {
  if (refusal) call.ticket.refuse(*refusal);
  return !refusal;
}

bool Room::is_playing(const Call& call) {
  return !call.member.info.spectator || passes(call, refusals::not_allowed("Spectators can only watch."));
}

void Room::answer(const Ticket& ticket, const std::optional<proto::Error>& refusal) {
  if (refusal) {
    ticket.refuse(*refusal);
  } else {
    broadcaster_.accept(ticket);
  }
}

void Room::on(const Call& call, const proto::Join& /*join*/) {
  call.ticket.refuse({proto::ErrorCode::bad_message, "This connection has already joined."});
}

void Room::on(const Call& call, const proto::View& view) {
  if (!within(call, call.member.views, "changes of view")) return;
  broadcaster_.set_view(call.member, view.rect);
  broadcaster_.accept(call.ticket);
}

void Room::on(const Call& call, const proto::Overview& overview) {
  if (!within(call, call.member.views, "changes of view")) return;
  broadcaster_.set_windows(call.member, overview.windows);
  broadcaster_.accept(call.ticket);
}

void Room::on(const Call& call, const proto::Follow& follow) {
  if (!within(call, call.member.views, "changes of view")) return;
  broadcaster_.set_followed(call.member, follow.player);
  broadcaster_.accept(call.ticket);
}

void Room::move(const Call& call, game::Action action, TilePos tile) {
  if (!is_playing(call)) return;
  match_.submit(QueuedMove{call.ticket, call.member.info, call.game, {action, call.member.info.id, tile}, call.seq});
}

void Room::on(const Call& call, const proto::Reveal& reveal) { move(call, game::Action::reveal, reveal.tile); }

void Room::on(const Call& call, const proto::Chord& chord) { move(call, game::Action::chord, chord.tile); }

void Room::on(const Call& call, const proto::Flag& flag) {
  move(call, flag.on ? game::Action::flag : game::Action::unflag, flag.tile);
}

void Room::on(const Call& call, const proto::Cursor& cursor) {
  if (!passes(call, match_.refusal(call.game, cursor.tile))) return;
  broadcaster_.set_cursor(call.member, cursor.tile);
  broadcaster_.accept(call.ticket);
}

void Room::on(const Call& call, const proto::Marker& marker) {
  if (!passes(call, match_.refusal(call.game, marker.tile)) || !within(call, call.member.markers, "markers")) return;
  const PlayerId player = call.member.info.id;
  broadcaster_.announce(proto::MarkerPlaced{player, marker.tile}, PlayerTile{player, marker.tile});
  broadcaster_.accept(call.ticket);
}

void Room::on(const Call& call, const proto::Chat& chat) {
  if (!within(call, call.member.chats, "chat lines")) return;
  if (chat_.size() == chat_lines_kept) chat_.erase(chat_.begin());
  chat_.push_back({call.member.info.id, call.member.info.name, chat.text});
  broadcaster_.announce(chat_.back());
  broadcaster_.accept(call.ticket);
}

void Room::on(const Call& call, const proto::Hint& hint) {
  if (!is_playing(call) || !passes(call, match_.refusal(call.game, hint.tile))) return;
  const sync::PublicGame& shown = match_.shown();
  if (!record_.hints) return call.ticket.refuse(refusals::not_allowed("Hints are turned off in this room."));
  if (shown.view.status().phase != Phase::playing) {
    return call.ticket.refuse(refusals::not_allowed("Hints are given only while a game is in progress."));
  }
  if (call.member.awaiting_hint) return call.ticket.refuse({proto::ErrorCode::busy, "Your last hint is on its way."});
  if (!within(call, call.member.hints, "hints")) return;

  const auto done = [this, ticket = call.ticket, game = shown.id](auto found) {
    const auto asker = ticket.member();
    if (!asker) return;
    asker->awaiting_hint = false;
    if (!found) return ticket.refuse(refusals::not_allowed("There is no move to show near here."));
    const game::Command command{game::Action::hint, asker->info.id, found->tile};
    match_.submit(QueuedMove{ticket, asker->info, game, command, std::nullopt, std::move(found)});
  };
  look_for_hint(tasks_, shown.view, hint.tile, done, [ticket = call.ticket](const proto::Error& error) {
    if (const auto asker = ticket.member()) asker->awaiting_hint = false;
    ticket.refuse(error);
  });
  call.member.awaiting_hint = true;
}

void Room::on(const Call& call, const proto::NewGame& new_game) {
  if (is_playing(call) && passes(call, settings_refusal(new_game.settings, tasks_.services().config)) &&
      within(call, call.member.new_games, "new games")) {
    match_.submit(QueuedGame{call.ticket, call.member.info.id, call.game, new_game.settings});
  }
}

void Room::on(const Call& call, const proto::Cancel& /*cancel*/) {
  if (passes(call, match_.refusal(call.game, std::nullopt))) match_.cancel_generation(call.ticket, call.member.info.id);
}

void Room::on(const Call& call, const proto::GetReplay& /*replay*/) {
  const sync::PublicGame& shown = match_.shown();
  const GameId game = call.game.value_or(shown.id);
  if (game == shown.id && !is_over(shown.view.status().phase)) {
    return call.ticket.refuse(refusals::not_allowed("A game cannot be exported until it is over."));
  }
  if (within(call, call.member.replays, "replays")) {
    start_download(tasks_, broadcaster_, call.member, call.ticket, record_.key, game);
  }
}

}  // namespace isosweep::rooms
