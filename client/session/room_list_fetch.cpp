#include "client/session/room_list_fetch.hpp"

#include "proto/codec.hpp"

namespace isosweep::session {

RoomListFetch::RoomListFetch(Transport& transport, const Address& server)
    : request_(transport.get(server, "/api/rooms", std::chrono::seconds(10))) {}

std::optional<RoomListResult> RoomListFetch::poll() const {
  const std::optional<HttpResult> answer = request_->poll();
  if (!answer) return std::nullopt;
  if (const auto* problem = std::get_if<Problem>(&*answer)) return *problem;
  auto list = proto::decode_room_list(std::get<std::string>(*answer));
  if (const auto* error = std::get_if<proto::Error>(&list)) return Problem{Failure::not_isosweep, error->message};
  return std::get<proto::RoomList>(std::move(list));
}

}  // namespace isosweep::session
