#include "client/session/destination.hpp"

#include "proto/text.hpp"

namespace isosweep::session {
namespace {

std::string key_prefix(ServerKind kind) {
  return kind == ServerKind::solo ? "solo:" : kind == ServerKind::local ? "local:" : "hosted:";
}

}  // namespace

std::string token_key(const Destination& room) {
  return room.kind == ServerKind::remote ? room.address.room_url() : key_prefix(room.kind) + room.address.room;
}

std::optional<Destination> destination_of(std::string_view token_key) {
  for (const ServerKind kind : {ServerKind::solo, ServerKind::hosted, ServerKind::local}) {
    if (!token_key.starts_with(key_prefix(kind))) continue;
    const auto room = proto::fold_room_name(token_key.substr(key_prefix(kind).size()));
    if (!room) return std::nullopt;
    return Destination{{.room = *room, .room_named = true}, kind};
  }
  const auto parsed = parse_address(token_key);
  if (const auto* address = std::get_if<Address>(&parsed)) return Destination{*address};
  return std::nullopt;
}

}  // namespace isosweep::session
