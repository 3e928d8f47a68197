#include "core/runtime/time_shares.hpp"

#include <algorithm>
#include <utility>

namespace isosweep::core {
namespace {

// Each moment of work takes this many to pay off.
constexpr int time_share_divisor = 2;
// About the longest that one address can keep the others waiting.
constexpr std::chrono::milliseconds time_credit{12};
// So that one long piece of work, or a thread that was not scheduled, costs nobody a long wait.
constexpr std::chrono::milliseconds most_time_owed{100};
constexpr std::chrono::seconds contention_memory{10};

}  // namespace

std::shared_ptr<TimeShares::Account> TimeShares::account_of(const std::string& address) {
  if (auto account = accounts_[address].lock()) return account;
  auto account = std::make_shared<Account>(shared_from_this(), address);
  accounts_[address] = account;
  return account;
}

bool TimeShares::Account::contended(Instant now) const {
  return now < (shares_->latest_ == this ? shares_->other_at_ : shares_->latest_at_) + contention_memory;
}

bool TimeShares::Account::overdrawn() const {
  const Instant now = shares_->loop_.now();
  return paid_off_at_ > now + time_credit && contended(now);
}

void TimeShares::Account::charge(Instant::duration time, Instant now) {
  if (std::exchange(shares_->latest_, this) != this) shares_->other_at_ = shares_->latest_at_;
  shares_->latest_at_ = now;
  const Instant limit = contended(now) ? now + time_credit + most_time_owed : now + time_credit;
  paid_off_at_ = std::min(std::max(paid_off_at_, now - time) + time * time_share_divisor, limit);
}

void TimeShares::Account::defer(std::function<void()> task) {
  deferred_.push_back(std::move(task));
  if (!scheduled_) schedule_next();
}

void TimeShares::Account::schedule_next() {
  shares_->loop_.post_at(paid_off_at_ - time_credit, [self = shared_from_this()] { self->run_next(); });
  scheduled_ = true;
}

// What earlier tasks set off may have been charged since this was scheduled.
void TimeShares::Account::run_next() {
  if (!overdrawn()) {
    const auto task = std::move(deferred_.front());
    deferred_.pop_front();
    task();
  }
  scheduled_ = false;
  if (!deferred_.empty()) schedule_next();
}

TimeShares::Meter::Meter(const std::shared_ptr<Account>& account) {
  if (!account || std::exchange(account->shares_->metering_, true)) return;
  account_ = account;
  since_ = account->shares_->loop_.now();
}

TimeShares::Meter::~Meter() {
  if (!account_) return;
  account_->shares_->metering_ = false;
  const Instant now = account_->shares_->loop_.now();
  account_->charge(now - since_, now);
}

}  // namespace isosweep::core
