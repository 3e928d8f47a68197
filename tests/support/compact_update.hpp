#pragma once

#include "proto/encoded_update.hpp"

namespace isosweep::testing {

// Assembled from encoded items, as a room does it.
inline std::string encode_in_pieces(const proto::Update& update, proto::Encoding encoding = proto::Encoding::compact) {
  const auto pieces = [encoding]<typename Item>(const std::vector<Item>& items) {
    proto::Encoded<Item> encoded;
    for (const Item& item : items) encoded.add(proto::Encoded<Item>(item, encoding));
    return encoded;
  };
  return proto::encode(
      {update.game, update.room, pieces(update.tiles), pieces(update.owners), pieces(update.overview),
       pieces(update.events), pieces(update.cursors),
       update.scores ? std::optional(pieces(*update.scores)) : std::nullopt, update.result, update.acks, update.bans,
       update.standings, update.visitors, update.link_code, update.invitation, update.invitations},
      encoding);
}

}  // namespace isosweep::testing
