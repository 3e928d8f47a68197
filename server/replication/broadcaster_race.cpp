// Which board and whose events each client gets. Only in a race do they differ.

#include <utility>

#include "server/replication/broadcaster.hpp"

namespace isosweep::server {

proto::GameInfo Broadcaster::describe(int team) const {
  const sync::PublicGame& game = *boards_.at(team).game;
  return race_ ? race_->describe(team, game, read_clock_(), tasks_.loop().now()) : game.info(read_clock_());
}

// Whoever hit a mine may have left by now.
std::optional<std::int64_t> Broadcaster::circle_of(const proto::Event& event) const {
  if (!race_) return std::nullopt;
  if (const auto* hit = std::get_if<proto::MineHit>(&event)) return race_->seat_of(hit->player, false).circle;
  if (const auto* verdict = std::get_if<proto::Verdict>(&event)) return race_->seat_of(verdict->player, false).circle;
  const auto* marker = std::get_if<proto::MarkerPlaced>(&event);
  if (!marker) return std::nullopt;
  const auto is_marking = [marker](const auto& client) { return client->info.id == marker->player; };
  return (*std::find_if(subscribers_.begin(), subscribers_.end(), is_marking))->seat.circle;
}

void Broadcaster::seat(Subscriber& client) {
  const Seat before =
      std::exchange(client.seat, race_ ? race_->seat_of(client.info.id, client.info.spectator) : Seat{});
  client.feed.needs_standings = true;
  if (client.seat.circle != before.circle) {
    client.feed.needs_all_cursors = true;
    client.announced_cursor.reset();
  }
  if (std::exchange(client.info.team, client.seat.team) != client.seat.team) announce(proto::Joined{client.info});
}

void Broadcaster::show_teams() {
  for (const auto& client : subscribers_) seat(*client);
  flush_soon();
}

void Broadcaster::show_race_stage() {
  if (race_) {
    for (const auto& [team, game] : race_->boards()) {
      game->clock_stopped = boards_.at(0).game->clock_stopped;
      boards_.try_emplace(team, *game);
    }
  }
  show_teams();
  for (const auto& client : subscribers_) resend_board(*client);
}

void Broadcaster::show_standings() {
  standings_changed_ = beat_has_news_ = true;
  alarm_.set(next_beat());
}

void Broadcaster::set_watched(Subscriber& client, int team) {
  if (client.seat.board == team) return;
  client.seat = {client.seat.team, team, team};
  resend_board(client);
  flush_soon();
}

}  // namespace isosweep::server
