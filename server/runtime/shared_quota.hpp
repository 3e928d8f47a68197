#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace isosweep::server {

// Whether an address that holds `own` of a resource may take `amount` more. What is taken cannot be taken back, so the
// last eighth is kept for those who hold nothing yet, or would still hold less than that.
constexpr bool is_within_share(std::size_t limit, std::size_t used, std::size_t own, std::size_t amount) {
  const std::size_t reserve = limit / 8;
  return used + amount <= limit && (used + amount <= limit - reserve || own == 0 || own + amount <= reserve);
}

// A limited amount that all threads draw on, divided among addresses by is_within_share().
class SharedQuota {
 public:
  // Gives its amount back when it ends.
  class Holding {
   public:
    Holding() = default;
    Holding(Holding&& other) noexcept { swap(other); }
    Holding& operator=(Holding&& other) noexcept {
      swap(other);
      return *this;
    }
    ~Holding();

    [[nodiscard]] std::size_t amount() const { return amount_; }
    // For what is in use already, so it cannot be refused.
    void resize(std::size_t amount);
    // False once the quota is short and this address holds more than its share.
    [[nodiscard]] bool may_grow() const;

   private:
    friend SharedQuota;
    struct Account {
      std::size_t amount = 0;
      std::size_t holdings = 0;
    };
    using Accounts = std::map<std::string, Account>;

    void swap(Holding& other) noexcept {
      std::swap(quota_, other.quota_);
      std::swap(account_, other.account_);
      std::swap(amount_, other.amount_);
    }

    SharedQuota* quota_ = nullptr;
    Accounts::iterator account_{};
    std::size_t amount_ = 0;
  };

  explicit SharedQuota(std::size_t limit) : limit_(limit) {}

  // `returning` is a holding that will be given back once this one is in use; to take no more than that is always
  // allowed.
  std::optional<Holding> take(const std::string& address, std::size_t amount, const Holding* returning = nullptr);

  [[nodiscard]] std::size_t used() const;

 private:
  std::size_t limit_;
  mutable std::mutex mutex_;
  std::size_t used_ = 0;
  Holding::Accounts accounts_;
};

}  // namespace isosweep::server
