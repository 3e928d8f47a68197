#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <utility>

namespace isosweep::server {

// A limited amount that all threads draw on, such as connections.
class Quota {
 public:
  // Gives its amount back when it ends.
  class Share {
   public:
    Share() = default;
    Share(Share&& other) noexcept : budget_(other.budget_), amount_(std::exchange(other.amount_, 0)) {}
    Share& operator=(Share&& other) noexcept {
      std::swap(budget_, other.budget_);
      std::swap(amount_, other.amount_);
      return *this;
    }
    ~Share() {
      if (amount_ > 0) budget_->used_ -= amount_;
    }

    [[nodiscard]] std::size_t amount() const { return amount_; }

   private:
    friend Quota;
    Share(Quota& budget, std::size_t amount) : budget_(&budget), amount_(amount) {}

    Quota* budget_ = nullptr;
    std::size_t amount_ = 0;
  };

  explicit Quota(std::size_t limit) : limit_(limit) {}

  std::optional<Share> take(std::size_t amount) {
    Share share(*this, amount);
    if (used_.fetch_add(amount) + amount > limit_) return std::nullopt;
    return share;
  }

  [[nodiscard]] std::size_t used() const { return used_; }

 private:
  std::size_t limit_;
  std::atomic<std::size_t> used_ = 0;
};

}  // namespace isosweep::server
