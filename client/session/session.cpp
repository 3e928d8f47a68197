#include "client/session/session.hpp"

#include <utility>

namespace isosweep::session {

Session::Session(JoinedRoom room, Clock::time_point now) : room_(std::move(room)) {
  replica_.apply(room_.welcome, now);
}

void Session::receive(Clock::time_point now,
                      const std::function<void(const Incoming&, const proto::GameInfo& before)>& listener) {
  std::vector<Incoming> messages = std::exchange(room_.backlog, {});
  for (Incoming& message : room_.connection->poll(now)) messages.push_back(std::move(message));
  for (const Incoming& message : messages) {
    const proto::GameInfo before = replica_.game();
    if (const auto* welcome = std::get_if<proto::Welcome>(&message)) {
      replica_.apply(*welcome, now);
      record_base_ = welcome->record_base;
    }
    if (const auto* update = std::get_if<proto::Update>(&message)) {
      replica_.apply(*update, now);
      if (update->bans) bans_ = *update->bans;
      if (update->visitors) visitors_ = *update->visitors;
      if (update->invitations) invitations_ = *update->invitations;
      if (!update->invitation.empty()) new_invitation_ = update->invitation;
      for (const proto::RequestId request : update->acks) answer(request, nullptr);
    }
    if (const auto* error = std::get_if<proto::Error>(&message)) {
      replica_.apply(*error);
      if (error->id && answer(*error->id, error)) continue;
    }
    if (replica_.game().id != before.id) cursor_.reset();
    listener(message, before);
  }
}

void Session::report(Clock::time_point now, const world::Interest& interest, std::optional<TilePos> cursor,
                     PlayerId followed) {
  // The benchmark's players send cursors at this rate, so its figures hold only while this is no shorter.
  constexpr std::chrono::milliseconds interval{100};
  if (now - reported_at_ < interval) return;
  const auto send = [&](proto::RequestBody body) {
    room_.connection->send({std::move(body)});
    reported_at_ = now;
  };
  if (interest.view != interest_.view && !interest.view.empty()) {
    send(proto::View{interest.view});
    replica_.set_view(interest.view);
  }
  if (interest.whole != interest_.whole || interest.close != interest_.close) {
    proto::Overview overview;
    for (const auto& window : {interest.whole, interest.close}) {
      if (window) overview.windows.push_back(*window);
    }
    send(std::move(overview));
  }
  interest_ = interest;
  if (cursor && !spectating() && std::exchange(cursor_, cursor) != cursor) send(proto::Cursor{*cursor});
  if (std::exchange(followed_, followed) != followed) send(proto::Follow{followed});
}

void Session::ask(proto::RequestBody body, OnAnswer on_answer, std::optional<GameId> game) {
  if (proto::is_move(body)) {
    played_game_ = replica_.game().id;
    moves_ = {played_game_, moves_in(played_game_) + 1};
  }
  if (const auto* start = std::get_if<proto::NewGame>(&body); start != nullptr && !start->settings.layout.empty())
    asked_sequel_ = {last_request_ + 1, start->settings};
  if (std::holds_alternative<proto::Retry>(body)) asked_sequel_ = {last_request_ + 1, same_kind()};
  if (std::holds_alternative<proto::NewGame>(body) && on_answer) {
    on_answer = [this, then = std::move(on_answer)](const proto::Error* error) {
      if (error == nullptr) played_game_ = replica_.game().id;
      then(error);
    };
  }
  room_.connection->send({std::move(body), ++last_request_, game});
  if (on_answer) waiting_.emplace(last_request_, std::move(on_answer));
}

void Session::play(world::Move move, Clock::time_point now) {
  using Shown = world::Press::Kind;
  const auto send = [&](proto::RequestBody body, Shown shown) {
    ask(std::move(body), {}, replica_.game().id);
    replica_.press(last_request_, shown, move.tile, now);
  };
  switch (move.kind) {
    case world::Move::Kind::reveal:
      return send(proto::Reveal{move.tile}, Shown::open);
    case world::Move::Kind::chord:
      return send(proto::Chord{move.tile}, Shown::open);
    case world::Move::Kind::flag:
      return send(proto::Flag{move.tile, true}, Shown::flag);
    case world::Move::Kind::unflag:
      return send(proto::Flag{move.tile, false}, Shown::unflag);
  }
}

void Session::play_again() { ask(proto::NewGame{same_kind()}, {}, replica_.game().id); }

proto::Settings Session::same_kind() const {
  if (sequel_.first == replica_.game().id) return sequel_.second;
  proto::Settings settings{replica_.game().rules};
  settings.rules.daily_date = 0;
  // A room option may have taken them away.
  if (settings.rules.lives == 0 && !settings.rules.traits().unlimited_lives) settings.rules.lives = Rules{}.lives;
  return settings;
}

bool Session::spectating() const {
  const proto::PlayerInfo* me = replica_.player(replica_.me());
  return me && me->spectator;
}

bool Session::is_operator() const {
  const proto::PlayerInfo* me = replica_.player(replica_.me());
  return me && me->is_operator;
}

bool Session::watches_rival() const {
  const proto::PlayerInfo* me = replica_.player(replica_.me());
  return has_teams() && me && me->team != replica_.game().team;
}

bool Session::can_move() const {
  const Phase phase = replica_.game().phase;
  if (has_teams() &&
      (replica_.game().race != proto::RaceStage::running || replica_.game().team == 0 || watches_rival()))
    return false;
  return (phase == Phase::ready || phase == Phase::playing) && connected() && !spectating() &&
         !replica_.frozen(replica_.me());
}

bool Session::can_start_game() const {
  const bool host_only = has_teams() ? replica_.game().race != proto::RaceStage::finished : game_in_progress();
  return connected() && !spectating() && (is_host() || !host_only);
}

bool Session::game_in_progress() const {
  const proto::GameInfo& game = replica_.game();
  return game.race_is_on() || game.phase == Phase::playing || game.phase == Phase::generating;
}

bool Session::answer(proto::RequestId request, const proto::Error* error) {
  if (error == nullptr && request == asked_sequel_.first) sequel_ = {replica_.game().id, asked_sequel_.second};
  const auto handler = waiting_.extract(request);
  if (handler) handler.mapped()(error);
  return !handler.empty();
}

}  // namespace isosweep::session
