#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

namespace isosweep::server {

// A limited number of places that all threads draw on, such as connections.
class Quota {
 public:
  struct GiveBack {
    void operator()(Quota* quota) const { --quota->used_; }
  };
  // One place, which is given back when this ends.
  using Share = std::unique_ptr<Quota, GiveBack>;

  explicit Quota(std::size_t limit) : limit_(limit) {}

  // Null if every place is taken.
  Share take() {
    Share share(this);
    if (++used_ > limit_) return nullptr;
    return share;
  }
  [[nodiscard]] std::size_t used() const { return used_; }

 private:
  std::size_t limit_;
  std::atomic<std::size_t> used_ = 0;
};

}  // namespace isosweep::server
