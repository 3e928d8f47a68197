#include "server/rooms/room.hpp"

namespace isosweep::server {

// Everyone hears of a change of team, so it is limited as a change of colour is.
void Room::on(const Call& call, const proto::JoinTeam& choice) {
  if (!is_playing(call) || !within(call, call.member.markers, "changes of team") || !room_can_hear(call, 0)) return;
  match_.submit(QueuedOrder{call.request, call.member.info, call.game, QueuedOrder::Kind::choose_team, choice.team});
}

void Room::on(const Call& call, const proto::StartRace& /*start*/) {
  if (!authorize(call, Role::stand_in)) return;
  match_.submit(QueuedOrder{call.request, call.member.info, call.game, QueuedOrder::Kind::start});
}

void Room::on(const Call& call, const proto::EndRace& /*end*/) {
  if (!authorize(call, Role::stand_in)) return;
  match_.submit(QueuedOrder{call.request, call.member.info, call.game, QueuedOrder::Kind::end});
}

void Room::on(const Call& call, const proto::WatchTeam& watch) {
  if (!passes(call, match_.refusal(call.game, std::nullopt)) || !passes(call, match_.watch_refusal(watch.team)) ||
      !within(call, call.member.views, "changes of view"))
    return;
  broadcaster_.set_watched(call.member, watch.team);
  call.request.accept();
}

}  // namespace isosweep::server
