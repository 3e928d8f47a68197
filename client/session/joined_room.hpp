#pragma once

#include "client/session/connection.hpp"
#include "client/session/destination.hpp"

namespace isosweep::session {

// What a successful join hands to a Session.
struct JoinedRoom {
  std::unique_ptr<Connection> connection{};
  proto::Welcome welcome{};
  std::vector<Incoming> backlog{};  // what was polled after the Welcome
  Destination destination{};

  [[nodiscard]] bool solo() const { return destination.solo(); }
  [[nodiscard]] bool has_page() const { return proto::has_feature(welcome.server.features, proto::feature::web); }
  // The room as friends reach it.
  [[nodiscard]] Address public_address() const;
  // Its link; empty when playing solo.
  [[nodiscard]] std::string invitation(const std::string& secret = {}) const;
};

}  // namespace isosweep::session
