#pragma once

#include "client/session/transport.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::session {

using RoomListResult = std::variant<proto::RoomList, Problem>;

// One GET of /api/rooms. Destroying it abandons the request at once.
class RoomListFetch {
 public:
  RoomListFetch(Transport& transport, const Address& server, const std::string& server_password = {},
                const std::string& operator_password = {}, const std::string& profile = {});

  // Nothing until the fetch has ended; then its result, on every call.
  [[nodiscard]] std::optional<RoomListResult> poll() const;

 private:
  std::unique_ptr<HttpGet> request_;
};

}  // namespace isosweep::session
