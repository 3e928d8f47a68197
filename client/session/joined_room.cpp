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

std::string JoinedRoom::invitation() const {
  return solo() ? "" : public_address().link(proto::has_feature(welcome.server.features, proto::feature::web));
}

}  // namespace isosweep::session
