#pragma once

#include "server/admission/address_limiter.hpp"
#include "server/admission/applicant.hpp"
#include "server/admission/block_list.hpp"
#include "server/runtime/store_tasks.hpp"
#include "server/runtime/worker_pool.hpp"

namespace isosweep::server {

// Passwords, and how often an address may join, create and guess. A check that fails has turned the applicant away,
// or has made them wait for a turn to try a password, when their join begins again.
class Authenticator {
 public:
  Authenticator(const Config& config, AddressLimiter& limiter, const BlockList& blocks, WorkerPool& workers)
      : config_(config), limiter_(limiter), blocks_(blocks), workers_(workers) {}

  using Allowance = bool (AddressLimiter::*)(const std::string& address, core::Instant now);
  // Blocks, the rate of joins, the server's password, and the operators' if one is given.
  [[nodiscard]] bool may_join(const Applicant& applicant, core::Instant now,
                              Allowance allow = &AddressLimiter::allow_join) const;
  [[nodiscard]] bool may_create(const Applicant& applicant, core::Instant now)
      const;  // Once they have been looked up: their link code, which counts as a password does, and then refusal_of().
  [[nodiscard]] bool may_be_here(const Applicant& applicant, const Identity& identity, core::Instant now) const;
  // Why the server as a whole is closed to them.
  [[nodiscard]] std::optional<proto::Error> refusal_of(const Identity& identity) const;
  // Nothing if their address may have one more, which is then counted.
  [[nodiscard]] std::optional<proto::Error> new_person_refusal(const Applicant& applicant, core::Instant now) const;

  // Counts a wrong password against the address. Passes a right one.
  [[nodiscard]] bool judge_guess(const Applicant& applicant, bool right, const proto::Error& if_wrong,
                                 core::Instant now) const;

  // This runs off the loop's thread. `judge` is told whether the applicant's password matches.
  void compare_password(StoreTasks& tasks, const Applicant& applicant, const std::string& hash,
                        const std::function<void(bool)>& judge) const;

 private:
  [[nodiscard]] bool may_guess(const Applicant& applicant, core::Instant now) const;
  [[nodiscard]] bool knows_server_password(const Applicant& applicant, core::Instant now) const;

  const Config& config_;
  AddressLimiter& limiter_;
  const BlockList& blocks_;
  WorkerPool& workers_;
};

}  // namespace isosweep::server
