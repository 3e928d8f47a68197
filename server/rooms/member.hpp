#pragma once

#include "core/match/call.hpp"
#include "server/admission/arrival.hpp"
#include "server/admission/client_channel.hpp"

namespace isosweep::server {

// A player who is present.
struct Member : core::Participant {
  Member(const proto::PlayerInfo& player, const std::shared_ptr<ClientChannel>& client, proto::Encoding wanted,
         Arrival arrived)
      : Participant({player, client, wanted, arrived.address, arrived.first_moved_at.has_value()}),
        connection(*client),
        arrival(std::move(arrived)) {}

  [[nodiscard]] bool may_stand_in() const { return !info.spectator && !info.muted; }

  ClientChannel& connection;  // its channel
  std::unique_ptr<RequestHandler> handler;
  Arrival arrival;
  std::string name_key;
  core::TokenBucket<chat_rate> chats;
};

}  // namespace isosweep::server
