#pragma once

#include "server/admission/client_channel.hpp"
#include "server/admission/identity.hpp"

namespace isosweep::server {

// A connection that has sent its join.
struct Applicant {
  std::shared_ptr<ClientChannel> channel;
  proto::Join join;
  std::optional<proto::RequestId> id{};

  // Nobody with a wrong operators' password gets past the Authenticator.
  [[nodiscard]] Proofs proofs() const {
    return {join.name,
            channel->origin_address(),
            join.profile,
            join.token,
            join.link_code,
            join.invitation,
            join.sponsor,
            join.device,
            !join.operator_password.empty()};
  }
  void turn_away(proto::Error error) const {
    error.id = id;
    channel->dismiss(error);
  }
};

}  // namespace isosweep::server
