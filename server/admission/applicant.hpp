#pragma once

#include "server/admission/client_channel.hpp"

namespace isosweep::server {

// A connection that has sent its join.
struct Applicant {
  std::shared_ptr<ClientChannel> channel;
  proto::Join join;
  std::optional<proto::RequestId> id{};

  void turn_away(proto::Error error) const {
    error.id = id;
    channel->dismiss(error);
  }
};

}  // namespace isosweep::server
