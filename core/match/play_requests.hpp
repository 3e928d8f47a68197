#pragma once

#include "core/match/call.hpp"
#include "core/match/match.hpp"

namespace isosweep::core {

// The requests that are about the game: looking at it, moving in it, and choosing the next one.
class PlayRequests {
 public:
  PlayRequests(Tasks& tasks, Match& match, Broadcaster& broadcaster)
      : tasks_(tasks), match_(match), broadcaster_(broadcaster) {}

  // False, with nothing done, for any other request.
  bool handle(const Call& call, const proto::RequestBody& body);

 private:
  void on(const Call& call, const proto::View& view);
  void on(const Call& call, const proto::Overview& overview);
  void on(const Call& call, const proto::Follow& follow);
  void on(const Call& call, const proto::WatchTeam& watch);
  void on(const Call& call, const proto::Cursor& cursor);
  void on(const Call& call, const proto::Marker& marker);
  void on(const Call& call, const proto::Reveal& reveal) { move(call, game::Action::reveal, reveal.tile); }
  void on(const Call& call, const proto::Chord& chord) { move(call, game::Action::chord, chord.tile); }
  void on(const Call& call, const proto::Flag& flag) {
    move(call, flag.on ? game::Action::flag : game::Action::unflag, flag.tile);
  }
  void on(const Call& call, const proto::Hint& hint);
  void on(const Call& call, const proto::Why& why);
  void on(const Call& call, const proto::Land& land) { act_on_sector(call, game::Action::land, land.sector); }
  void on(const Call& call, const proto::SetGoal& goal) {
    act_on_sector(call, goal.on ? game::Action::goal : game::Action::no_goal, goal.sector);
  }
  void on(const Call& call, const proto::PlacePin& pin) { act_on_island(call, game::Action::pin, pin.tile, pin.text); }
  void on(const Call& call, const proto::Unpin& unpin) { act_on_island(call, game::Action::unpin, unpin.tile, {}); }
  void on(const Call& call, const proto::NameMonument& monument) {
    act_on_sector(call, game::Action::name, monument.sector, monument.name);
  }
  void on(const Call& call, const proto::Show& show) { act_at_table(call, game::Action::show, show.tile); }
  void on(const Call& call, const proto::Ask& ask) { act_at_table(call, game::Action::ask, ask.tile); }
  void on(const Call& call, const proto::JoinTeam& choice) {
    order_as_player(call, QueuedOrder::Kind::choose_team, choice.team);
  }
  void on(const Call& call, const proto::Ready& ready) {
    order_as_player(call, ready.on ? QueuedOrder::Kind::ready : QueuedOrder::Kind::not_ready);
  }
  void on(const Call& call, const proto::StartRace& start);
  void on(const Call& call, const proto::EndRace& /*end*/) { order_as_host(call, QueuedOrder::Kind::end); }
  void on(const Call& call, const proto::NewGame& new_game);
  void on(const Call& call, const proto::Resume& resume);
  void on(const Call& call, const proto::Retry& /*retry*/) { bring_back(call, EarlierGame::Use::retry); }
  void on(const Call& call, const proto::Cancel& cancel);
  void on(const Call& call, const proto::GetReplay& replay);

  void move(const Call& call, game::Action action, TilePos tile);
  void act_on_sector(const Call& call, game::Action action, TilePos sector, std::string_view text = {});
  void act_on_island(const Call& call, game::Action action, TilePos tile, std::string_view text);
  void act_at_table(const Call& call, game::Action action, TilePos tile);
  void order_as_player(const Call& call, QueuedOrder::Kind kind, int team = 0);
  void order_as_host(const Call& call, QueuedOrder::Kind kind);
  void bring_back(const Call& call, EarlierGame::Use use);
  [[nodiscard]] std::optional<proto::Error> hint_refusal(const Participant& asker) const;

  Tasks& tasks_;
  Match& match_;
  Broadcaster& broadcaster_;
};

}  // namespace isosweep::core
