#pragma once

#include "server/admission/client_channel.hpp"

namespace isosweep::server {

// A connection that has sent its join.
struct Applicant {
  std::shared_ptr<ClientChannel> channel;
  proto::Join join;
  std::optional<proto::RequestId> id{};

  // Nobody with a wrong password gets past the Authenticator.
  [[nodiscard]] bool is_operator() const { return !join.operator_password.empty(); }

  void turn_away(proto::Error error) const {
    error.id = id;
    channel->dismiss(error);
  }
};

}  // namespace isosweep::server
