#include "core/replication/pending_request.hpp"

#include "proto/codec.hpp"

namespace isosweep::core {

PendingRequest::PendingRequest(const std::shared_ptr<Subscriber>& sender, std::optional<proto::RequestId> id)
    : sender_(sender), id_(id) {
  if (++sender->unanswered == max_unanswered_requests) sender->channel->hold(true);
}

std::shared_ptr<Subscriber> PendingRequest::settle() const {
  auto asker = sender();
  if (asker && asker->unanswered-- == max_unanswered_requests) asker->channel->hold(false);
  return asker;
}

void PendingRequest::accept_with(proto::Update update) const {
  if (id_) update.acks = {*id_};
  if (const auto asker = settle()) asker->channel->send(proto::encode(update));
}

void PendingRequest::answer(std::optional<proto::Error> refusal) const {
  if (answer_) return (*answer_)(std::move(refusal));
  const auto asker = settle();
  if (!asker) return;
  if (refusal) {
    refusal->id = id_;
    asker->channel->send(*refusal);
  } else if (id_) {
    asker->feed.acks.push_back(*id_);
    asker->request_update();
  }
}

}  // namespace isosweep::core
