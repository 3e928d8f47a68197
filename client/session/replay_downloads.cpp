#include "client/session/replay_downloads.hpp"

namespace isosweep::session {

void ReplayDownloads::get(GameId game, OnEnd on_end) {
  const proto::GameInfo& current = session_.replica().game();
  wishes_.push_back({{game, current.id == game ? current.team : 0}, std::move(on_end)});
  serve();
}

void ReplayDownloads::receive(const proto::ReplayPart& part) {
  if (arriving_ && arriving_->size() <= max_bytes_ && part.offset == std::ssize(*arriving_)) *arriving_ += part.data;
}

void ReplayDownloads::update(Clock::time_point now) {
  now_ = now;
  serve();
}

void ReplayDownloads::serve() {
  if (arriving_ || wishes_.empty()) return;
  const bool at_hand = latest_.second && latest_.first == wishes_.back().board;
  if (!at_hand && now_ < may_ask_at_) return;
  const Wish wish = std::move(wishes_.back());
  wishes_.pop_back();
  if (at_hand) return wish.on_end(latest_.second, nullptr);
  arriving_.emplace();
  session_.ask(
      proto::GetReplay{wish.board.second}, [this, wish](const proto::Error* error) { finish(wish, error); },
      wish.board.first);
}

void ReplayDownloads::finish(const Wish& wish, const proto::Error* error) {
  if (arriving_ && error == nullptr) latest_ = {wish.board, std::make_shared<const std::string>(std::move(*arriving_))};
  arriving_.reset();
  if (error != nullptr && error->code == proto::ErrorCode::rate_limited) {
    may_ask_at_ = now_ + std::chrono::seconds(5);
    return wishes_.push_back(wish);
  }
  wish.on_end(error == nullptr ? latest_.second : nullptr, error);
}

}  // namespace isosweep::session
