#include "tests/bench/players/player.hpp"

#include "proto/codec.hpp"

namespace isosweep::bench {

Player::Player(Stage& stage, LoadRoom& room, const PlayerPlan& plan)
    : stage_(stage),
      room_(room),
      plot_(plan.plot),
      replica_(plan.view),
      socket_(stage.poller, stage.port, "/rooms/" + room.name,
              [this](std::string_view message, TimePoint arrived) { receive(message, arrived); }) {
  if (stage_.baseline) {
    if (room.layout) replica_.start_game(room.layout->size());
    return;
  }
  socket_.send(proto::encode(proto::Request{plan.join}));
  if (plan.minimap) request(proto::Overview{{*plan.minimap}});
  request(proto::View{plan.view});
}

void Player::request(proto::RequestBody body) {
  if (!stage_.baseline) unanswered_.push_back({next_id_, std::nullopt});
  send(std::move(body), next_id_++);
}

void Player::send(proto::RequestBody body, std::optional<proto::RequestId> id) {
  const GameId game = replica_.game().id;
  socket_.send(proto::encode(proto::Request{std::move(body), id, game == 0 ? std::nullopt : std::optional(game)}));
}

void Player::move(TimePoint due) {
  const auto is_pending = [this](TilePos tile) {
    return std::any_of(unanswered_.begin(), unanswered_.end(),
                       [tile](const Asked& asked) { return asked.made && asked.made->move.tile == tile; });
  };
  const Phase phase = replica_.game().phase;
  const bool playable = phase == Phase::ready || phase == Phase::playing;
  const MineLayout* layout = room_.layout ? &*room_.layout : nullptr;
  const auto move =
      playable ? choose_move({replica_.tiles(), plot(), layout, is_pending}, stage_.random) : std::nullopt;
  if (stage_.tally.covers(due)) ++(move ? stage_.tally.moves_sent : stage_.tally.moves_skipped);
  if (!move) return;

  const bool reveals = move->kind == Move::Kind::reveal;
  const bool flags = move->kind == Move::Kind::flag;
  request(reveals ? proto::RequestBody(proto::Reveal{move->tile}) : proto::Flag{move->tile, flags});
  const LoadRoom::Made made{*move, due, this};
  room_.moves[move->tile] = made;
  if (stage_.baseline) {
    replica_.pretend(move->tile, reveals ? Cell::zero : flags ? Cell::flagged : Cell::covered);
  } else {
    unanswered_.back().made = made;
  }
}

void Player::move_cursor(TimePoint due) {
  const TileRect rect = plot();
  if (rect.area() < 2) return;
  const auto along = [this](int length) { return static_cast<int>(stage_.random() % static_cast<unsigned>(length)); };
  for (const TilePos before = cursor_; cursor_ == before;)
    cursor_ = {rect.x + along(rect.width), rect.y + along(rect.height)};
  send(proto::Cursor{cursor_}, std::nullopt);
  if (stage_.tally.covers(due)) ++stage_.tally.cursors_sent;
}

void Player::receive(std::string_view message, TimePoint arrived) {
  News& news = stage_.news;
  Tally& tally = stage_.tally;
  replica_.apply(message, news);
  if (tally.covers(arrived)) {
    tally.cursors_delivered += news.cursors;
    tally.bytes += static_cast<std::int64_t>(message.size());
    ++tally.messages;
  }
  for (const TilePos tile : news.changed) note_change(tile, arrived);
  for (const proto::RequestId id : news.acks) note_answer(id, arrived);
  if (news.error_code.empty()) return;
  if (replica_.me() == nobody) throw std::runtime_error("The server refused a player: " + news.error_message);
  ++tally.errors[news.error_code];
  if (news.error_id) note_answer(*news.error_id, arrived);
}

// A move counts once for each teammate, however many tiles it opened.
void Player::note_change(TilePos tile, TimePoint arrived) {
  const auto found = room_.moves.find(tile);
  if (found == room_.moves.end()) return;
  const LoadRoom::Made& made = found->second;
  if (made.by == this || !(stage_.baseline || made.move.explains(replica_.tiles()[tile]))) return;
  if (stage_.tally.covers(arrived)) ++stage_.tally.moves_delivered;
  if (stage_.tally.covers(made.due)) stage_.tally.to_teammate.add(arrived - made.due);
}

void Player::note_answer(proto::RequestId id, TimePoint arrived) {
  const auto asked = std::find_if(unanswered_.begin(), unanswered_.end(), [id](const Asked& a) { return a.id == id; });
  if (asked == unanswered_.end()) throw std::runtime_error("The server answered a request twice.");
  if (asked->made && stage_.tally.covers(asked->made->due)) stage_.tally.to_ack.add(arrived - asked->made->due);
  unanswered_.erase(asked);
}

}  // namespace isosweep::bench
