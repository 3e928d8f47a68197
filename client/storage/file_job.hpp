#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace isosweep::storage {

// Runs work where it does not hold up the window, if the system has such a place, in the order given.
using Background = std::function<void(std::function<void()> work)>;

// Slow work on a file, whose result is polled for. Destroying the job does not stop the work, so the work must own
// all that it uses.
template <typename Result>
class FileJob {
 public:
  FileJob() = default;
  FileJob(const Background& background, std::function<Result()> work) : outcome_(std::make_shared<Outcome>()) {
    background([outcome = outcome_, work = std::move(work)] {
      try {
        outcome->result = work();
      } catch (...) {
        outcome->failure = std::current_exception();
      }
      outcome->ready = true;
    });
  }

  [[nodiscard]] bool pending() const { return outcome_ != nullptr; }

  // Once, when the work has ended: returns its result, or throws what it threw.
  std::optional<Result> poll() {
    if (!outcome_ || !outcome_->ready) return std::nullopt;
    const auto outcome = std::exchange(outcome_, nullptr);
    if (outcome->failure) std::rethrow_exception(outcome->failure);
    return std::move(outcome->result);
  }

 private:
  struct Outcome {
    std::optional<Result> result;
    std::exception_ptr failure;
    std::atomic<bool> ready = false;
  };

  std::shared_ptr<Outcome> outcome_;
};

}  // namespace isosweep::storage
