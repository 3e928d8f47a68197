#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Something that a screen asks of a server's profile room, while the player waits.
struct ServerQuestion {
  session::Destination server{};
  proto::Join join{};
  std::optional<proto::RequestBody> request{};  // without one, the answer is the join's
  std::function<void(const proto::Reply&)> on_reply{};
  std::function<void(const std::string& why)> on_failure{};  // by default the player gets a notice
};

// Asks for the server's password if it needs one. Nothing is called once `owner` has gone.
void ask_server(Context& context, ui::Element& owner, const ServerQuestion& question);

// The server as others reach it, with no room named.
session::Address public_server(const session::Destination& server);

}  // namespace isosweep::screens
