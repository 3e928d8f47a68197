#pragma once

#include <map>
#include <mutex>

#include "core/runtime/memory_quota.hpp"

namespace isosweep::server {

// Whether an address that holds `own` of a resource may take `amount` more. What is taken cannot be taken back, so the
// last eighth is kept for those who hold nothing yet, or would still hold less than that.
constexpr bool is_within_share(std::size_t limit, std::size_t used, std::size_t own, std::size_t amount) {
  const std::size_t reserve = limit / 8;
  return used + amount <= limit && (used + amount <= limit - reserve || own == 0 || own + amount <= reserve);
}

// A limited amount that all threads draw on, divided among addresses by is_within_share().
class SharedQuota final : public core::MemoryQuota {
 public:
  explicit SharedQuota(std::size_t limit) : limit_(limit) {}

  std::unique_ptr<core::Reservation> take(const std::string& address, std::size_t amount,
                                          const core::Reservation* returning) override;

  [[nodiscard]] std::size_t used() const;

 private:
  class Holding;

  // With the lock.
  [[nodiscard]] std::size_t held_by(const std::string& address) const {
    const auto found = held_.find(address);
    return found == held_.end() ? 0 : found->second;
  }

  std::size_t limit_;
  mutable std::mutex mutex_;
  std::size_t used_ = 0;
  std::map<std::string, std::size_t> held_;  // by address
};

}  // namespace isosweep::server
