#pragma once

#include <optional>

#include "client/screens/context.hpp"
#include "client/session/destination.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// `rooms` is the list, if it has just been fetched.
std::unique_ptr<Screen> make_lobby_screen(Context& context, const session::Destination& server,
                                          const std::optional<proto::RoomList>& rooms = std::nullopt);
// That of the server that served the page.
std::unique_ptr<Screen> make_origin_lobby(Context& context);

}  // namespace isosweep::screens
