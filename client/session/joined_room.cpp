#include "client/session/joined_room.hpp"

namespace isosweep::session {

Address JoinedRoom::public_address() const {
  Address address = destination.address;
  address.room_named = true;
  if (reach_of(address) != Reach::this_computer) return address;
  const std::string& url = welcome.server.url;
  const auto announced = parse_address(url.substr(0, url.find_last_not_of('/') + 1) + "/rooms/" + address.room);
  return std::holds_alternative<Address>(announced) ? std::get<Address>(announced) : address;
}

std::string JoinedRoom::invitation(const std::string& secret) const {
  Address address = public_address();
  address.invitation = secret;
  return solo() ? "" : address.link(has_page());
}

}  // namespace isosweep::session
