#pragma once

#include "server/replication/subscriber.hpp"

namespace isosweep::server {

// A request that is still to be answered, exactly once. Its sender may have left by then.
class PendingRequest {
 public:
  PendingRequest() = default;
  PendingRequest(const std::shared_ptr<Subscriber>& sender, std::optional<proto::RequestId> id);

  [[nodiscard]] std::shared_ptr<Subscriber> sender() const { return sender_.lock(); }

  // A refusal is sent at once. An acknowledgement goes with the sender's next update, and so after its effect.
  void answer(std::optional<proto::Error> refusal) const;
  void accept() const { answer(std::nullopt); }
  void refuse(proto::Error error) const { answer(std::move(error)); }

 private:
  std::weak_ptr<Subscriber> sender_;
  std::optional<proto::RequestId> id_;
};

}  // namespace isosweep::server
