#include "client/session/outbox.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"

namespace isosweep::session {
namespace {

template <typename... Types>
bool is_one_of(const proto::RequestBody& body) {
  return (std::holds_alternative<Types>(body) || ...);
}

bool is_standing(const proto::Request& request) {
  return is_one_of<proto::View, proto::Overview, proto::Follow, proto::Cursor>(request.body);
}

bool still_applies(const proto::RequestBody& body, const proto::Welcome& welcome) {
  if (const auto* cursor = std::get_if<proto::Cursor>(&body)) return welcome.game.size().contains(cursor->tile);
  if (const auto* follow = std::get_if<proto::Follow>(&body)) {
    return std::any_of(welcome.players.begin(), welcome.players.end(),
                       [&](const proto::PlayerInfo& player) { return player.id == follow->player; });
  }
  return true;
}

proto::Error refusal(const proto::Request& request, proto::ErrorCode code, std::string message) {
  const bool players_id = request.id && *request.id < Outbox::first_own_id;
  return {code, std::move(message), players_id ? request.id : std::nullopt};
}

}  // namespace

std::optional<proto::Error> Outbox::add(proto::Request request, GameId game) {
  if (is_standing(request)) {
    std::erase_if(queued_,
                  [&](const proto::Request& old) { return !old.id && old.body.index() == request.body.index(); });
  }
  // A standing request without an id replaces its like, so there is always room for it.
  if (queued_.size() + unanswered_.size() >= capacity && (request.id || !is_standing(request))) {
    return refusal(request, proto::ErrorCode::busy, "Too many requests are waiting for the server.");
  }
  if (is_one_of<proto::NewGame, proto::Chat>(request.body) &&
      proto::encode(request).size() > proto::max_client_message_bytes) {
    return refusal(request, proto::ErrorCode::bad_message,
                   "The request is larger than the 128 KiB that a server takes.");
  }
  if (proto::is_move(request.body)) {
    if (!request.id) request.id = next_own_id_++;
    if (!request.game && game != 0) request.game = game;
  }
  queued_.push_back(std::move(request));
  return std::nullopt;
}

std::vector<std::string> Outbox::take(TimePoint now) {
  std::vector<std::string> messages;
  backlog_due_ = std::max(backlog_due_, now - backlog_interval * static_cast<int>(backlog_burst - 1));
  while (!queued_.empty() && (backlog_ == 0 || backlog_due_ <= now)) {
    if (backlog_ > 0) {
      --backlog_;
      backlog_due_ += backlog_interval;
    }
    proto::Request& request = queued_.front();
    if (proto::is_move(request.body) && !request.seq) request.seq = ++last_seq_;
    messages.push_back(proto::encode(request));
    if (is_standing(request)) standing_.insert_or_assign(request.body.index(), request.body);
    if (request.id) unanswered_.push_back(std::move(request));
    queued_.pop_front();
  }
  if (queued_.empty()) backlog_ = 0;
  return messages;
}

void Outbox::forget(proto::RequestId id) {
  const auto found =
      std::find_if(unanswered_.begin(), unanswered_.end(), [id](const proto::Request& sent) { return sent.id == id; });
  if (found != unanswered_.end()) unanswered_.erase(found);
}

void Outbox::settle(proto::Update& update) {
  for (const proto::RequestId id : update.acks) forget(id);
  std::erase_if(update.acks, [](proto::RequestId id) { return id >= first_own_id; });
}

void Outbox::settle(proto::Error& error) {
  if (!error.id) return;
  forget(*error.id);
  if (*error.id >= first_own_id) error.id.reset();
}

std::vector<proto::Error> Outbox::connection_lost() {
  std::vector<proto::Error> errors;
  std::vector<proto::Request> again;
  for (proto::Request& request : std::exchange(unanswered_, {})) {
    if (proto::is_move(request.body) || is_standing(request)) {
      again.push_back(std::move(request));
    } else {
      errors.push_back(refusal(request, proto::ErrorCode::busy, "The connection dropped before the server answered."));
    }
  }
  queued_.insert(queued_.begin(), again.begin(), again.end());
  return errors;
}

std::vector<proto::Error> Outbox::rejoined(const proto::Welcome& welcome, bool same_player) {
  std::vector<proto::Error> errors;
  if (!same_player) {
    for (const proto::Request& request : queued_) {
      if (!is_standing(request) && request.id) {
        errors.push_back(refusal(request, proto::ErrorCode::stale_game, "The server no longer has that game."));
      }
    }
    std::erase_if(queued_, [](const proto::Request& request) { return !is_standing(request); });
  }
  last_seq_ = std::max(same_player ? last_seq_ : 0, welcome.seq);
  for (auto& [type, body] : std::exchange(standing_, {})) {
    if (still_applies(body, welcome)) queued_.push_front({std::move(body)});
  }
  // The board should be back on the screen before the backlog has drained.
  std::stable_partition(queued_.begin(), queued_.end(), is_standing);
  backlog_ = queued_.size();
  return errors;
}

}  // namespace isosweep::session
