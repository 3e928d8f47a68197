#include "client/session/room_list_fetch.hpp"

#include "proto/codec.hpp"

namespace isosweep::session {

RoomListFetch::RoomListFetch(Transport& transport, const Address& server, const std::string& server_password,
                             const std::string& operator_password, const std::string& profile) {
  std::chrono::seconds timeout{10};
  if (!server_password.empty() || !operator_password.empty()) timeout += proto::longest_password_wait;
  request_ = transport.get(server, {"/api/rooms", server_password, operator_password, profile}, timeout);
}

std::optional<RoomListResult> RoomListFetch::poll() const {
  const std::optional<HttpResult> answer = request_->poll();
  if (!answer) return std::nullopt;
  if (const auto* problem = std::get_if<Problem>(&*answer)) return *problem;
  auto list = proto::decode_room_list(std::get<std::string>(*answer));
  if (const auto* error = std::get_if<proto::Error>(&list)) return Problem{Failure::not_isosweep, error->message};
  return std::get<proto::RoomList>(std::move(list));
}

}  // namespace isosweep::session
