#include "server/admission/address_limiter.hpp"

#include <spdlog/spdlog.h>

#include "proto/limits.hpp"

namespace isosweep::server {

bool AddressLimiter::connect(const std::string& address) {
  return check(address, [&](Visitor& visitor) {
    if (visitor.connections >= config_.max_connections_per_address) return false;
    ++visitor.connections;
    return true;
  });
}

void AddressLimiter::disconnect(const std::string& address) {
  check(address, [](Visitor& visitor) { return visitor.connections-- > 0; });
}

bool AddressLimiter::allow_http_request(const std::string& address, core::Instant now) {
  return check(address, [&](Visitor& visitor) { return visitor.http_requests.spend(now); });
}

bool AddressLimiter::allow_join(const std::string& address, core::Instant now) {
  return check(address, [&](Visitor& visitor) { return visitor.joins.spend(now); });
}

bool AddressLimiter::allow_create(const std::string& address, core::Instant now) {
  return check(address, [&](Visitor& visitor) { return visitor.creates.spend(now); });
}

bool AddressLimiter::allow_new_person(const std::string& address, core::Instant now) {
  return check(address, [&](Visitor& visitor) { return visitor.new_people.spend(now); });
}

bool AddressLimiter::allow_daily_post(const std::string& address, core::Instant now) {
  return check(address, [&](Visitor& visitor) { return visitor.daily_posts.spend(now); });
}

bool AddressLimiter::may_guess(const std::string& address, core::Instant now) {
  return check(address, [&](const Visitor& visitor) { return visitor.wrong_passwords.has(now); });
}

std::optional<core::Instant> AddressLimiter::take_turn(const std::string& address, core::Instant now) {
  core::Instant turn = now;
  const bool has_place = check(address, [&](Visitor& visitor) {
    turn = std::max(now, visitor.last_turn + time_between_password_turns);
    if (turn > now + proto::longest_password_wait) return false;
    visitor.last_turn = turn;
    return true;
  });
  return has_place ? std::optional(turn) : std::nullopt;
}

void AddressLimiter::note_wrong_guess(const std::string& address, core::Instant now) {
  spdlog::info("A wrong password came from {}", address);
  check(address, [&](Visitor& visitor) {
    visitor.last_turn = std::max(visitor.last_turn, now);
    return visitor.wrong_passwords.spend(now);
  });
}

void AddressLimiter::forget_quiet(core::Instant now) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(visitors_, [&](const auto& entry) {
    const Visitor& visitor = entry.second;
    return visitor.connections == 0 &&
           std::max({visitor.http_requests.full_at(), visitor.joins.full_at(), visitor.creates.full_at(),
                     visitor.new_people.full_at(), visitor.daily_posts.full_at(), visitor.wrong_passwords.full_at()}) <=
               now;
  });
}

}  // namespace isosweep::server
