#pragma once

#include "core/match/call.hpp"
#include "server/admission/client_channel.hpp"
#include "server/admission/identity.hpp"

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
  Proofs proofs;             // that keep them here
  bool has_profile = false;  // a token alone gives nothing of their person
  std::string name_key;
  core::TokenBucket<chat_rate> chats;
};

}  // namespace isosweep::server
