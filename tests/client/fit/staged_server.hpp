#pragma once

#include <deque>

#include "client/session/transport.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::fit {

// Stands in for a server, and shows whatever a test puts in it. It acknowledges each request, and changes nothing.
struct StagedServer final : session::Transport {
  std::unique_ptr<session::WebSocket> open(const session::Address& address, session::Clock::duration timeout) override;
  std::unique_ptr<session::HttpGet> get(const session::Address& address, const session::HttpQuery& query,
                                        session::Clock::duration timeout) override;
  void send(const proto::Update& update);

  proto::RoomList rooms;
  // The answer to a join: silence, a refusal or a welcome.
  std::variant<std::monostate, proto::Error, proto::Welcome> answer;
  proto::Update bans;  // the answer to ListBans and Invite
  proto::Reply reply;  // of the profile room
  std::optional<session::Problem> loss;
  std::deque<std::string> outbox;
};

}  // namespace isosweep::fit
