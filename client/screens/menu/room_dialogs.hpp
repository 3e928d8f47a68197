#pragma once

#include <functional>

#include "client/screens/dialogs.hpp"
#include "proto/server_messages.hpp"

// Each dialog stays open after it has called back, so that a refusal loses nothing that was typed.
namespace isosweep::screens {

using RoomRequest = std::function<void(const std::string& room, const proto::Join& join)>;

// Offers the boards and modes that the server has.
void open_create_room(Context& context, const proto::RoomList& server, const RoomRequest& on_request);
void open_join_by_name(Context& context, const RoomRequest& on_request);

}  // namespace isosweep::screens
