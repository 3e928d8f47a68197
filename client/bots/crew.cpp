#include "client/bots/crew.hpp"

#include <algorithm>

namespace isosweep::bots {

Seat::Seat(session::Transport& transport, session::ConnectionOptions options, BotHabits habits, int own_number,
           world::TimePoint now)
    : number(own_number),
      connection(transport, std::move(options), now),
      bot(habits, own_number, [this](proto::Request request) { connection.send(std::move(request)); }) {}

void Seat::receive(const session::Incoming& incoming, world::TimePoint now) {
  if (const auto* welcome = std::get_if<proto::Welcome>(&incoming)) bot.receive(*welcome, now);
  if (const auto* update = std::get_if<proto::Update>(&incoming)) bot.receive(*update, now);
  if (const auto* error = std::get_if<proto::Error>(&incoming)) bot.receive(*error, now);
}

void Crew::add(session::Transport& transport, const session::ConnectionOptions& player, std::string name, int team,
               world::TimePoint now) {
  if (seats_.size() >= max_crew) return;
  const proto::Join join{.name = std::move(name),
                         .server_password = player.join.server_password,
                         .bot = true,
                         .sponsor = player.join.token};
  seats_.emplace_back(transport, session::ConnectionOptions{player.address, join}, BotHabits{.team = team},
                      free_number(), now);
}

void Crew::dismiss_last() {
  if (!seats_.empty()) seats_.pop_back();
}

bool Crew::may_play(const world::Replica& player, const proto::GameInfo& game) const {
  const proto::PlayerInfo* me = player.player(player.me());
  const auto began_it = [&game](const Seat& seat) { return seat.bot.replica().me() == game.begun_by; };
  return player.room().owner == player.me() || (me && me->is_operator) || game.begun_by == nobody ||
         game.begun_by == player.me() || std::any_of(seats_.begin(), seats_.end(), began_it);
}

std::optional<session::Problem> Crew::update(const world::Replica& player, world::TimePoint now) {
  std::optional<session::Problem> refusal;
  for (Seat& seat : seats_) {
    for (const session::Incoming& incoming : seat.connection.poll(now)) seat.receive(incoming, now);
    const session::Status& status = seat.connection.status();
    if (status.state == session::ConnectionState::joined && !seat.connection.suspended() &&
        may_play(player, seat.bot.replica().game()))
      seat.bot.act(now);
    if (status.state == session::ConnectionState::closed && !seat.has_joined()) refusal = status.problem;
  }
  seats_.remove_if([](const Seat& seat) { return seat.connection.status().state == session::ConnectionState::closed; });
  return refusal;
}

void Crew::set_suspended(bool suspended) {
  for (Seat& seat : seats_) suspended ? seat.connection.suspend() : seat.connection.resume();
}

int Crew::free_number() const {
  int number = 0;
  while (std::any_of(seats_.begin(), seats_.end(), [&](const Seat& seat) { return seat.number == number; })) ++number;
  return number;
}

}  // namespace isosweep::bots
