#pragma once

#include <cstdint>
#include <string_view>

#include "proto/server_messages.hpp"

// What the writer and the reader of compact updates agree on. The protocol's reference describes the format.
namespace isosweep::proto::compact {

// The first byte of an update.
inline constexpr char mark = 1;

enum class Part : std::uint8_t { json = 1, acks, counts, tiles, owners, overview, cursors, scores };

// Each list of symbols starts afresh from one of these orders.
inline constexpr std::string_view tile_order = "#102F345678*mx.abcdefghij";
inline constexpr std::string_view block_order = "0912345678.";
inline constexpr std::string_view sector_order = sector_symbols;

// Visits the game's fields that change with most moves, in the order of their numbers.
void for_each_count(auto& change, auto&& visit) {
  visit(change.revealed);
  visit(change.flags);
  visit(change.mines_hit);
}

}  // namespace isosweep::proto::compact
