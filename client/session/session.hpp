#pragma once

#include <functional>
#include <map>

#include "client/session/joined_room.hpp"
#include "client/world/interest.hpp"
#include "client/world/move.hpp"
#include "client/world/replica.hpp"

namespace isosweep::session {

// A player's stay in a room: the connection, and the replica that it feeds.
class Session {
 public:
  // Null if the request was granted.
  using OnAnswer = std::function<void(const proto::Error* error)>;

  Session(JoinedRoom room, Clock::time_point now);

  // Applies what has arrived, and shows each message to the listener afterwards, with the game as it was before.
  // Errors that a request's own handler took are not shown.
  void receive(Clock::time_point now,
               const std::function<void(const Incoming&, const proto::GameInfo& before)>& listener);
  // Tells the server of changes in what the player looks at, at a bounded rate.
  void report(Clock::time_point now, const world::Interest& interest, std::optional<TilePos> cursor, PlayerId followed);

  void ask(proto::RequestBody body, OnAnswer on_answer = {}, std::optional<GameId> game = {});
  // Sends the move, and shows it at once.
  void play(world::Move move, Clock::time_point now);

  // Starts a game like this one, unless someone else has been quicker. A board file that this player chose is kept.
  void play_again();
  // How many moves this player has sent in that game, if it is the latest that they moved in.
  [[nodiscard]] int moves_in(GameId game) const { return moves_.first == game ? moves_.second : 0; }

  // The latest game that this player started or moved in.
  [[nodiscard]] GameId played_game() const { return played_game_; }
  [[nodiscard]] bool connected() const { return status().state == ConnectionState::joined; }
  [[nodiscard]] bool spectating() const;
  [[nodiscard]] bool is_operator() const;
  // An operator counts as both of these.
  [[nodiscard]] bool is_host() const { return replica_.room().host == replica_.me() || is_operator(); }
  [[nodiscard]] bool is_owner() const { return replica_.room().owner == replica_.me() || is_operator(); }
  // As of the latest answer to ListBans.
  [[nodiscard]] const std::vector<proto::BannedPlayer>& bans() const { return bans_; }
  [[nodiscard]] const std::vector<proto::Visitor>& visitors() const { return visitors_; }
  // As of the latest answer about them, with the secret of the last that this player made.
  [[nodiscard]] const std::vector<proto::Invitation>& invitations() const { return invitations_; }
  [[nodiscard]] const std::string& new_invitation() const { return new_invitation_; }
  // The same for one game on every device of this player's.
  [[nodiscard]] std::int64_t record_of(GameId game) const { return record_base_ + game; }
  // What another game like this one is asked for with.
  [[nodiscard]] proto::Settings same_kind() const;
  // Whether the board in view is that of another team.
  [[nodiscard]] bool watches_rival() const;
  [[nodiscard]] bool can_move() const;
  [[nodiscard]] bool game_in_progress() const;
  [[nodiscard]] bool can_start_game() const;

  [[nodiscard]] world::Replica& replica() { return replica_; }
  [[nodiscard]] const world::Replica& replica() const { return replica_; }
  [[nodiscard]] const JoinedRoom& room() const { return room_; }
  [[nodiscard]] const Status& status() const { return room_.connection->status(); }
  void retry_now() const { room_.connection->retry_now(); }

 private:
  [[nodiscard]] bool has_teams() const { return replica_.game().rules.traits().teams; }
  // Returns whether the request had a handler.
  bool answer(proto::RequestId request, const proto::Error* error);

  JoinedRoom room_;
  world::Replica replica_{world::Animation::on};
  std::map<proto::RequestId, OnAnswer> waiting_;
  proto::RequestId last_request_ = 0;
  Clock::time_point reported_at_;
  world::Interest interest_;
  std::optional<TilePos> cursor_;
  PlayerId followed_ = nobody;
  GameId played_game_ = 0;
  std::vector<proto::BannedPlayer> bans_;
  std::vector<proto::Visitor> visitors_;
  std::vector<proto::Invitation> invitations_;
  std::string new_invitation_;
  std::int64_t record_base_ = room_.welcome.record_base;
  std::pair<GameId, int> moves_;
  // What play_again starts after a game whose layout was given: first under the request, and then under the game.
  std::pair<proto::RequestId, proto::Settings> asked_sequel_;
  std::pair<GameId, proto::Settings> sequel_;
};

}  // namespace isosweep::session
