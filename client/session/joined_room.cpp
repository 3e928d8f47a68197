#include "client/session/joined_room.hpp"

namespace isosweep::session {

std::string JoinedRoom::invitation() const {
  if (solo()) return {};
  const Address& address = destination.address;
  const bool only_works_here = address.host == "localhost" || address.host.starts_with("127.") || address.host == "::1";
  if (!only_works_here || welcome.server.url.empty()) return address.room_url();
  return welcome.server.url + "/rooms/" + address.room;
}

}  // namespace isosweep::session
