#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>

#include "core/runtime/loop.hpp"

namespace isosweep::core {

// Divides one loop's time among addresses. An address alone may have all of it. While another is active too, it gets
// half, after a burst; what it asks for beyond that waits, and runs a piece at a time between the others' work.
class TimeShares : public std::enable_shared_from_this<TimeShares> {
 public:
  class Account : public std::enable_shared_from_this<Account> {
   public:
    Account(std::shared_ptr<TimeShares> shares, std::string address)
        : shares_(std::move(shares)), address_(std::move(address)) {}
    Account(const Account&) = delete;
    Account& operator=(const Account&) = delete;
    ~Account() { shares_->accounts_.erase(address_); }

    [[nodiscard]] bool overdrawn() const;
    // Whether a new request must be deferred.
    [[nodiscard]] bool must_wait() const { return !deferred_.empty() || overdrawn(); }
    // Runs the tasks in order, as this address's time allows. They must not throw.
    void defer(std::function<void()> task);

   private:
    friend TimeShares;
    void charge(Instant::duration time, Instant now);
    void schedule_next();
    void run_next();
    [[nodiscard]] bool contended(Instant now) const;

    std::shared_ptr<TimeShares> shares_;
    std::string address_;
    Instant paid_off_at_{};
    std::deque<std::function<void()>> deferred_;
    bool scheduled_ = false;  // until the next of them has returned
  };

  // Charges the time until it ends, unless another is charging it already. Without an account it does nothing.
  class Meter {
   public:
    explicit Meter(const std::shared_ptr<Account>& account);
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter();

   private:
    std::shared_ptr<Account> account_;
    Instant since_{};
  };

  explicit TimeShares(Loop& loop) : loop_(loop) {}

  std::shared_ptr<Account> account_of(const std::string& address);

 private:
  Loop& loop_;
  std::map<std::string, std::weak_ptr<Account>> accounts_;
  bool metering_ = false;
  const Account* latest_ = nullptr;  // only ever compared
  Instant latest_at_{};
  Instant other_at_{};  // when any but the latest was last active
};

}  // namespace isosweep::core
