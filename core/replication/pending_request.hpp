#pragma once

#include "core/replication/subscriber.hpp"

namespace isosweep::core {

// A request that is still to be answered, exactly once. Its sender may have left by then.
class PendingRequest {
 public:
  PendingRequest() = default;
  PendingRequest(const std::shared_ptr<Subscriber>& sender, std::optional<proto::RequestId> id);
  // For a request that no connection sent, such as an admin command.
  using Answer = std::function<void(std::optional<proto::Error>)>;
  explicit PendingRequest(Answer answer) : answer_(std::make_shared<const Answer>(std::move(answer))) {}

  [[nodiscard]] std::shared_ptr<Subscriber> sender() const { return sender_.lock(); }
  // Whether anyone is still there to be answered.
  [[nodiscard]] bool is_awaited() const { return answer_ || !sender_.expired(); }

  // A refusal is sent at once. An acknowledgement goes with the sender's next update, and so after its effect.
  void answer(std::optional<proto::Error> refusal) const;
  void accept() const { answer(std::nullopt); }
  // Sends the acknowledgement at once, in this short update.
  void accept_with(proto::Update update) const;
  void refuse(proto::Error error) const { answer(std::move(error)); }

 private:
  // Counts it as answered, and returns its sender if they are still there.
  [[nodiscard]] std::shared_ptr<Subscriber> settle() const;

  std::weak_ptr<Subscriber> sender_;
  std::optional<proto::RequestId> id_;
  std::shared_ptr<const Answer> answer_;
};

}  // namespace isosweep::core
