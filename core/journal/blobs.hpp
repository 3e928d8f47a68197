#pragma once

#include <span>

#include "common/game/chunk_summary.hpp"
#include "core/journal/errors.hpp"
#include "core/journal/seqs.hpp"

// The stored forms of a game's bulky parts. Integers are little-endian. Unpacking throws Damaged on anything that
// packing cannot have made.
namespace isosweep::core {

using Bytes = std::span<const std::uint8_t>;
using Blob = std::vector<std::uint8_t>;

// The chunk's tiles on the board, row by row, two a byte with the first in the low half; or one byte that stands for
// all of them.
Blob pack_cells(const ChunkCells& cells, TileRect rect);
// For each owner: u8 x and u8 y within the chunk, u32 player.
Blob pack_owners(const std::vector<PlayerTile>& owners);
// For each sector: u8 with bit 0 for blemished, bit 1 for cleared, and bit 2 for a cleared one with a crew. If it is
// cleared, u32 player and u64 time, and with a crew, u32 finisher. With a crew or if it is not cleared, u16 count, and
// u32 player and u16 tiles for each share.
Blob pack_sectors(const std::vector<game::Sector>& sectors);
game::ChunkTiles unpack_tiles(Bytes cells, Bytes owners, TileRect rect, Bytes sectors = {});

// The chunks of one column that have been touched, from the top.
using ColumnSummary = std::vector<std::pair<int, game::ChunkSummary>>;
// For each chunk: u8 y, its 64 counts, u16 owners and u8 sectors. For each sector: u8 with bit 0 for blemished, bit 1
// for cleared and bit 2 for begun; and if it is cleared, u32 player and u64 time.
Blob pack_summaries(const ColumnSummary& column);
ColumnSummary unpack_summaries(Bytes bytes, BoardSize size);

// The rules besides the size and the mines, as "lives=3 no_guess=1". One that is absent keeps its value.
std::string pack_rules(const Rules& rules);
void unpack_rules(std::string_view text, Rules& rules);

// For each flood: u32 player, u32 count, then u8 x and u8 y of each chunk.
Blob pack_floods(const std::vector<game::Flood>& floods);
std::vector<game::Flood> unpack_floods(Bytes bytes, BoardSize size);

// For each command: u8 action with bit 7 for a bot's, and a place, which is u32 player, u16 x and u16 y. Then for an
// inheritance, u32 from whom; and for a pin or a name, a text, which is u16 length and its bytes.
Blob pack_commands(const std::vector<game::Command>& commands);
std::vector<game::Command> unpack_commands(Bytes bytes, BoardSize size);
// Of the commands, a player's moves and hints. It throws nothing, so one damaged game does not stop retention.
int count_moves(Bytes commands);

// For each player: u32 player, u64 move number.
Blob pack_seqs(const Seqs& seqs);
Seqs unpack_seqs(Bytes bytes);

}  // namespace isosweep::core
