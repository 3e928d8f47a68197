#pragma once

#include <map>

#include "common/game/public_view.hpp"
#include "proto/encoded_update.hpp"
#include "server/rooms/overview.hpp"
#include "server/rooms/watch.hpp"

namespace isosweep::rooms {

// All that a room may tell its players about its game. Updates are built from this alone, and it leads to no mine.
struct PublicGame {
  GameId id = 0;
  game::PublicView view;
  Overview overview;
  std::map<PlayerId, std::string> names{};  // of those who have played
  int progress = 0;
  // With every player's score; each client gets only the leaders' and its own.
  std::shared_ptr<const proto::Result> result{};

  [[nodiscard]] proto::GameInfo info(game::TimePoint now) const;
  // Most tiles first.
  [[nodiscard]] std::vector<proto::Score> scores() const;

  [[nodiscard]] Layer::Piece encode_tiles(TileRect rect) const;
  [[nodiscard]] Layer::Piece encode_blocks(std::size_t level, TileRect rect) const;
};

}  // namespace isosweep::rooms
