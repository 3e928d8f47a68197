#include "server/runtime/shared_quota.hpp"

namespace isosweep::server {

class SharedQuota::Holding final : public core::Reservation {
 public:
  // With the quota's lock.
  Holding(SharedQuota& quota, std::string address, std::size_t amount) : quota_(quota), address_(std::move(address)) {
    count(amount);
  }
  Holding(const Holding&) = delete;
  Holding& operator=(const Holding&) = delete;
  ~Holding() override { resize(0); }

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] std::size_t amount() const override { return amount_; }

  void resize(std::size_t amount) override {
    if (amount == amount_) return;
    const std::scoped_lock lock(quota_.mutex_);
    count(amount);
  }

  [[nodiscard]] bool may_grow() const override {
    const std::scoped_lock lock(quota_.mutex_);
    const std::size_t own = quota_.held_by(address_);
    return own <= quota_.limit_ / 8 || is_within_share(quota_.limit_, quota_.used_, own, 0);
  }

 private:
  void count(std::size_t amount) {
    std::size_t& own = quota_.held_[address_];
    own = own - amount_ + amount;
    if (own == 0) quota_.held_.erase(address_);
    quota_.used_ = quota_.used_ - amount_ + amount;
    amount_ = amount;
  }

  SharedQuota& quota_;
  std::string address_;
  std::size_t amount_ = 0;
};

std::unique_ptr<core::Reservation> SharedQuota::take(const std::string& address, std::size_t amount,
                                                     const core::Reservation* returning) {
  const auto* held = dynamic_cast<const Holding*>(returning);
  const std::scoped_lock lock(mutex_);
  std::size_t own = held_by(address);
  const std::size_t returned = held ? held->amount() : 0;
  if (held && held->address() == address) own -= returned;
  if (amount > returned && !is_within_share(limit_, used_ - returned, own, amount)) return nullptr;
  return std::make_unique<Holding>(*this, address, amount);
}

std::size_t SharedQuota::used() const {
  const std::scoped_lock lock(mutex_);
  return used_;
}

}  // namespace isosweep::server
