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
  proto::Join join = plan.join;
  join.compact = true;
  socket_.send(proto::encode(proto::Request{join}));
  if (plan.minimap) request(proto::Overview{{*plan.minimap}});
  request(proto::View{plan.view});
}

void Player::request(proto::RequestBody body) {
  if (!stage_.baseline) unanswered_.push_back({next_id_, std::nullopt});
  send(std::move(body), next_id_++);
}

void Player::send(proto::RequestBody body, std::optional<proto::RequestId> id) {
  const GameId game = replica_.game().id;
  const auto seq = proto::is_move(body) ? std::optional(++stage_.last_seq) : std::nullopt;
  socket_.send(proto::encode(proto::Request{std::move(body), id, game == 0 ? std::nullopt : std::optional(game), seq}));
}

std::optional<Move> Player::next_move() {
  const proto::GameInfo& game = replica_.game();
  const bool opens_by_click = game.phase == Phase::ready && game.rules.mode == Mode::classic;
  if (!opens_by_click && game.phase != Phase::playing) return std::nullopt;
  const auto is_pending = [this](TilePos tile) {
    return std::any_of(unanswered_.begin(), unanswered_.end(),
                       [tile](const Asked& asked) { return asked.made && asked.made->move.tile == tile; });
  };
  if (!room_.layout) return choose_move({replica_.tiles(), plot(), nullptr, is_pending, game.rules}, stage_.random);

  auto move = choose_move({room_.board, plot(), &*room_.layout, is_pending}, stage_.random);
  // A teammate's flood that opens the number may not have reached the server yet.
  if (move && move->kind == Move::Kind::chord && !stage_.baseline && !is_number(replica_.tiles()[move->number])) {
    move->kind = Move::Kind::reveal;
  }
  return move;
}

void Player::play(Move move, TimePoint due) {
  if (move.kind == Move::Kind::chord) {
    // A relay knows no rules and shows the tile that it is given, so it is given one that the chord opens.
    request(proto::Chord{stage_.baseline ? move.tile : move.number});
  } else if (move.kind == Move::Kind::reveal) {
    request(proto::Reveal{move.tile});
  } else {
    request(proto::Flag{move.tile, move.kind == Move::Kind::flag});
  }
  const LoadRoom::Made made{move, due, this};
  room_.moves[move.tile] = made;
  if (!stage_.baseline) unanswered_.back().made = made;
  if (room_.layout) play_out(move, *room_.layout, room_.board);

  Tally& tally = stage_.tally;
  if (!tally.covers(due)) return;
  ++tally.moves_sent;
  ++tally.moves_by_mode.at(static_cast<std::size_t>(replica_.game().rules.mode));
  if (move.kind == Move::Kind::chord) ++tally.chords_sent;
  tally.moves.owed += teammates();
}

void Player::move(TimePoint due) {
  if (const auto move = next_move()) return play(*move, due);
  if (stage_.tally.covers(due)) ++stage_.tally.moves_skipped;
}

void Player::move_cursor(TimePoint due) {
  const TileRect rect = plot();
  if (rect.area() < 2) return;
  const auto along = [this](int length) { return static_cast<int>(stage_.random() % static_cast<unsigned>(length)); };
  for (const TilePos before = cursor_; cursor_ == before;)
    cursor_ = {rect.x + along(rect.width), rect.y + along(rect.height)};
  send(proto::Cursor{cursor_}, std::nullopt);
  stage_.tally.cursors.owed += teammates();
  if (stage_.tally.covers(due)) ++stage_.tally.cursors_sent;
}

void Player::receive(std::string_view message, TimePoint arrived) {
  News& news = stage_.news;
  Tally& tally = stage_.tally;
  replica_.apply(message, news);
  tally.cursors.made += news.cursors;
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
  if (made.by == this || !made.move.explains(replica_.tiles()[tile])) return;
  if (stage_.tally.covers(arrived)) ++stage_.tally.moves_delivered;
  if (!stage_.tally.covers(made.due)) return;
  ++stage_.tally.moves.made;
  stage_.tally.to_teammate.add(arrived - made.due);
}

void Player::note_answer(proto::RequestId id, TimePoint arrived) {
  const auto asked = std::find_if(unanswered_.begin(), unanswered_.end(), [id](const Asked& a) { return a.id == id; });
  if (asked == unanswered_.end()) throw std::runtime_error("The server answered a request twice.");
  if (asked->made && stage_.tally.covers(asked->made->due)) stage_.tally.to_ack.add(arrived - asked->made->due);
  unanswered_.erase(asked);
}

}  // namespace isosweep::bench
