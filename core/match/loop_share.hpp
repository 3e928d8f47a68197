#pragma once

#include <utility>

#include "core/replication/pending_request.hpp"
#include "core/runtime/tasks.hpp"

namespace isosweep::core {

// Whose share of the loop's time a match's work comes out of: the address of the latest request.
class LoopShare {
 public:
  explicit LoopShare(Tasks& tasks) : tasks_(tasks) {}

  void charge_to(const PendingRequest& request) {
    if (const auto sender = request.sender()) requester_ = sender->channel;
  }
  // Call it before the request is added to the queue.
  void note_queued(const PendingRequest& request, bool queue_is_empty) {
    const std::shared_ptr<Channel> previous = requester_;
    charge_to(request);
    queue_is_shared_ =
        !queue_is_empty && (queue_is_shared_ || !previous || previous->address() != requester_->address());
  }

  // Null before the first request.
  [[nodiscard]] const std::string* address() const { return requester_ ? &requester_->address() : nullptr; }
  [[nodiscard]] TimeShares::Meter meter() const {
    return TimeShares::Meter(requester_ ? requester_->time_share() : nullptr);
  }
  // Whether the next work is one address's alone, and that address has had its share for now.
  [[nodiscard]] bool must_wait(bool queue_is_empty) const {
    return (queue_is_empty || !queue_is_shared_) && requester_ && requester_->time_share() &&
           requester_->time_share()->must_wait();
  }
  // For when it must wait.
  void defer(std::function<void()> task) { requester_->time_share()->defer(tasks_.guarded(std::move(task))); }
  // The same, unless such a task is waiting already.
  void await_turn(const std::function<void()>& task) {
    if (std::exchange(awaiting_turn_, true)) return;
    defer([this, task] {
      awaiting_turn_ = false;
      task();
    });
  }
  [[nodiscard]] bool awaiting_turn() const { return awaiting_turn_; }

 private:
  Tasks& tasks_;
  std::shared_ptr<Channel> requester_;
  bool queue_is_shared_ = false;  // several addresses have requests in it
  bool awaiting_turn_ = false;
};

}  // namespace isosweep::core
