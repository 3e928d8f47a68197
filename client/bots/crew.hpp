#pragma once

#include <list>

#include "client/bots/bot.hpp"
#include "client/session/connection.hpp"

namespace isosweep::bots {

// They think on the caller's thread.
inline constexpr std::size_t max_crew = 4;

// A bot with a connection of its own.
struct Seat {
  Seat(session::Transport& transport, session::ConnectionOptions options, BotHabits habits, int own_number,
       world::TimePoint now);

  void receive(const session::Incoming& incoming, world::TimePoint now);
  [[nodiscard]] bool has_joined() const { return bot.replica().me() != nobody; }
  [[nodiscard]] const std::string& name() const { return connection.options().join.name; }

  int number;
  session::Connection connection;
  Bot bot;
};

// The bots that a player has brought into a room. They make certain moves only, and leave when this is destroyed.
class Crew {
 public:
  // The bot joins the player's room, with the passwords that the player gave, and in a race that team.
  void add(session::Transport& transport, const session::ConnectionOptions& player, std::string name, int team,
           world::TimePoint now);
  void dismiss_last();
  // Returns why a bot could not join, if one has just been refused. `player` is the replica of who brought them.
  std::optional<session::Problem> update(const world::Replica& player, world::TimePoint now);
  // The room's owner and operators may set bots to any game; anyone else, only to one that nobody else began.
  [[nodiscard]] bool may_play(const world::Replica& player, const proto::GameInfo& game) const;
  // See Connection::suspend.
  void set_suspended(bool suspended);

  [[nodiscard]] std::size_t size() const { return seats_.size(); }
  // The lowest that no bot has, from 0; the next bot gets it.
  [[nodiscard]] int free_number() const;

 private:
  std::list<Seat> seats_;
};

}  // namespace isosweep::bots
