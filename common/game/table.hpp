#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "common/board/play.hpp"

namespace isosweep::game {

inline constexpr std::size_t table_places = 6;
// As a viewer: one who sees every number.
inline constexpr PlayerId everyone = std::numeric_limits<PlayerId>::max();

// Who holds the numbers in a game of Lanterns. Nothing here depends on a number's value.
struct Table {
  struct Place {
    PlayerId player = nobody;
    bool away = false;  // they keep their numbers, and are dealt none

    friend bool operator==(Place, Place) = default;
  };
  // A tile's entry in `holders` is one of these, or a place's index from 1.
  static constexpr std::uint8_t undealt = 0;
  static constexpr std::uint8_t open_to_all = table_places + 1;

  std::array<Place, table_places> places{};
  std::size_t next_place = 0;
  int shown = 0;
  int unshared = 0;                     // numbers that were dealt to someone alone, or that a leaver gave up
  std::vector<PlayerTile> asks{};       // by who asked, one each
  std::vector<std::uint8_t> holders{};  // row by row; empty until the first is dealt

  // With `nobody`, the first that is free.
  [[nodiscard]] std::optional<std::size_t> place_of(PlayerId player) const {
    const auto* found = std::find_if(places.begin(), places.end(), [&](Place each) { return each.player == player; });
    return found == places.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - places.begin()));
  }
  // Nobody for a tile that is covered or public.
  [[nodiscard]] PlayerId holder(BoardSize size, TilePos tile) const {
    const std::uint8_t entry = holders.empty() ? undealt : holders[size.rect().index(tile)];
    return entry == undealt || entry == open_to_all ? nobody : places[entry - 1U].player;
  }

  friend bool operator==(const Table&, const Table&) = default;
};

// Null stands for an empty one, or among changes, for no change.
using SharedTable = std::shared_ptr<const Table>;

}  // namespace isosweep::game
