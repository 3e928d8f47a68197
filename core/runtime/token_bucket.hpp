#pragma once

#include <algorithm>

#include "core/runtime/limits.hpp"
#include "core/runtime/loop.hpp"

namespace isosweep::core {

// Kept as the one instant at which it will be full again.
template <const Rate& rate>
class TokenBucket {
 public:
  [[nodiscard]] bool has(Instant now, double cost = 1) const {
    return std::max(full_at_, now) + time_to_earn(cost) <= now + time_to_earn(rate.burst);
  }

  bool spend(Instant now, double cost = 1) {
    if (!has(now, cost)) return false;
    full_at_ = std::max(full_at_, now) + time_to_earn(cost);
    return true;
  }

  [[nodiscard]] Instant full_at() const { return full_at_; }

 private:
  static Instant::duration time_to_earn(double cost) {
    return std::chrono::duration_cast<Instant::duration>(std::chrono::duration<double>(cost / rate.per_second));
  }

  Instant full_at_{};
};

}  // namespace isosweep::core
