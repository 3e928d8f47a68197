#include "server/runtime/shared_quota.hpp"

namespace isosweep::server {

SharedQuota::Holding::~Holding() {
  if (!quota_) return;
  resize(0);
  const std::scoped_lock lock(quota_->mutex_);
  if (--account_->second.holdings == 0) quota_->accounts_.erase(account_);
}

void SharedQuota::Holding::resize(std::size_t amount) {
  if (!quota_ || amount == amount_) return;
  const std::scoped_lock lock(quota_->mutex_);
  quota_->used_ = quota_->used_ - amount_ + amount;
  account_->second.amount = account_->second.amount - amount_ + amount;
  amount_ = amount;
}

bool SharedQuota::Holding::may_grow() const {
  if (!quota_) return true;
  const std::scoped_lock lock(quota_->mutex_);
  const std::size_t own = account_->second.amount;
  return own <= quota_->limit_ / 8 || is_within_share(quota_->limit_, quota_->used_, own, 0);
}

std::optional<SharedQuota::Holding> SharedQuota::take(const std::string& address, std::size_t amount,
                                                      const Holding* returning) {
  Holding holding;
  const std::scoped_lock lock(mutex_);
  const auto found = accounts_.find(address);
  std::size_t own = found == accounts_.end() ? 0 : found->second.amount;
  const std::size_t returned = returning ? returning->amount_ : 0;
  if (returned > 0 && returning->account_ == found) own -= returned;
  if (amount > returned && !is_within_share(limit_, used_ - returned, own, amount)) return std::nullopt;
  holding.account_ = accounts_.try_emplace(address).first;
  holding.quota_ = this;
  holding.amount_ = amount;
  ++holding.account_->second.holdings;
  holding.account_->second.amount += amount;
  used_ += amount;
  return holding;
}

std::size_t SharedQuota::used() const {
  const std::scoped_lock lock(mutex_);
  return used_;
}

}  // namespace isosweep::server
