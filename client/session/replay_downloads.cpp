#include "client/session/replay_downloads.hpp"

namespace isosweep::session {

void ReplayDownloads::get(GameId game, OnEnd on_end) {
  wishes_.emplace_back(game, std::move(on_end));
  serve();
}

void ReplayDownloads::receive(const proto::ReplayPart& part) {
  if (arriving_ && arriving_->size() <= max_bytes_ && part.offset == std::ssize(*arriving_)) *arriving_ += part.data;
}

void ReplayDownloads::serve() {
  if (arriving_ || wishes_.empty()) return;
  if (latest_.second && latest_.first == wishes_.front().first) return finish(nullptr);
  arriving_.emplace();
  session_.ask(proto::GetReplay{}, [this](const proto::Error* error) { finish(error); }, wishes_.front().first);
}

void ReplayDownloads::finish(const proto::Error* error) {
  const auto [game, on_end] = std::move(wishes_.front());
  wishes_.pop_front();
  if (arriving_ && error == nullptr) latest_ = {game, std::make_shared<const std::string>(std::move(*arriving_))};
  arriving_.reset();
  on_end(error == nullptr ? latest_.second : nullptr, error);
  serve();
}

}  // namespace isosweep::session
