#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "proto/client_messages.hpp"
#include "proto/enum_names.hpp"
#include "proto/server_messages.hpp"

// Messages to and from JSON text. Decoding never throws: it checks every type and range and returns an Error that
// names the cause. Encoding replaces invalid UTF-8.
namespace isosweep::proto {

template <typename Message>
using Decoded = std::variant<Message, Error>;

std::string encode(const Request& request);
// The Error is ready to send back, with the request's id where that could be read.
Decoded<Request> decode_request(std::string_view text);

std::string encode(const Welcome& welcome);
std::string encode(const Update& update);
std::string encode(const Error& error);
std::string encode(const ReplayPart& part);
std::string encode(const Reply& reply);
// Whether the server's message is a compact update, which is binary, and not JSON.
bool is_compact(std::string_view message);
// Takes either. An error that the server sent is a ServerMessage; the outer Error means that the text is not one.
Decoded<ServerMessage> decode_server_message(std::string_view text);

std::string encode(const RoomList& list);
Decoded<RoomList> decode_room_list(std::string_view text);

}  // namespace isosweep::proto
