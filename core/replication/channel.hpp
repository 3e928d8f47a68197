#pragma once

#include "core/runtime/executor.hpp"
#include "core/runtime/time_shares.hpp"
#include "proto/error.hpp"

namespace isosweep::core {

// A room's way to one client. None of these blocks, or calls back before it returns.
class Channel {
 public:
  // Without a `time_share`, the client has no limits on its rates either.
  Channel(std::string address, std::shared_ptr<TimeShares::Account> time_share)
      : address_(std::move(address)), time_share_(std::move(time_share)) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  virtual void send(std::string message) = 0;
  virtual void send(const proto::Error& error) = 0;
  // While held, no further request is delivered.
  virtual void hold(bool held) = 0;
  // The room will be told when all that was sent has left, even if nothing has to wait.
  virtual void await_drain() = 0;
  // Whether so much is still to be written that the client should get no further updates for now.
  [[nodiscard]] virtual bool backlogged() const = 0;
  // For work that is wanted only as long as this connection lasts.
  [[nodiscard]] virtual Requester requester() const { return {address_}; }

  [[nodiscard]] const std::string& address() const { return address_; }
  // May be null.
  [[nodiscard]] const std::shared_ptr<TimeShares::Account>& time_share() const { return time_share_; }

 private:
  std::string address_;
  std::shared_ptr<TimeShares::Account> time_share_;
};

}  // namespace isosweep::core
