#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "core/runtime/token_bucket.hpp"
#include "server/runtime/config.hpp"
#include "server/runtime/limits.hpp"

namespace isosweep::server {

inline constexpr std::chrono::seconds time_between_password_turns{5};

// The limits for each address, shared by all threads.
class AddressLimiter {
 public:
  explicit AddressLimiter(const Config& config) : config_(config) {}

  // Each successful connect() needs a disconnect().
  bool connect(const std::string& address);
  void disconnect(const std::string& address);

  bool allow_http_request(const std::string& address, core::Instant now);
  bool allow_join(const std::string& address, core::Instant now);
  bool allow_create(const std::string& address, core::Instant now);

  bool allow_new_person(const std::string& address, core::Instant now);
  bool allow_daily_post(const std::string& address, core::Instant now);
  // While an address may not guess at will, each of its tries needs a turn. So does a right password, or else the speed
  // of the answer would give it away.
  bool may_guess(const std::string& address, core::Instant now);
  // When the try may be judged, or nothing if the address's queue is full. A turn that nobody waits for is still spent.
  std::optional<core::Instant> take_turn(const std::string& address, core::Instant now);
  void note_wrong_guess(const std::string& address, core::Instant now);

  // Drops the addresses that there is nothing to remember about.
  void forget_quiet(core::Instant now);

 private:
  struct Visitor {
    int connections = 0;
    core::TokenBucket<http_request_rate> http_requests;
    core::TokenBucket<join_rate> joins;
    core::TokenBucket<create_rate> creates;
    core::TokenBucket<new_person_rate> new_people;
    core::TokenBucket<daily_post_rate> daily_posts;
    core::TokenBucket<wrong_password_rate> wrong_passwords;
    core::Instant last_turn{};
  };

  template <typename Check>
  bool check(const std::string& address, Check passes) {
    if (!config_.rate_limits) return true;
    const std::scoped_lock lock(mutex_);
    return passes(visitors_[address]);
  }

  const Config& config_;
  std::mutex mutex_;
  std::unordered_map<std::string, Visitor> visitors_;
};

}  // namespace isosweep::server
