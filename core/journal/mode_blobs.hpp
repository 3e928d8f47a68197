#pragma once

#include "core/journal/blobs.hpp"

// The stored form of what each mode keeps beside its tiles. Places and texts are as in commands.
namespace isosweep::core {

// u32 landings, u32 shields, and u8 1 and a place for a goal or else 0. u16 pins, each a place, a text, u64 time and u8
// for what it awaits. u16 monuments, each a place and a text. Then a place for each stranded player. Null is empty.
Blob pack_island(const game::SharedIsland& island);
game::SharedIsland unpack_island(Bytes bytes, BoardSize size);

// For each of the six places, u32 player and u8 1 if they are away. u8 next place, u32 shown, u32 unshared, u8 asks and
// a place for each. Then a byte of Table::holders for each tile, or none. Null is empty.
Blob pack_table(const game::SharedTable& table);
game::SharedTable unpack_table(Bytes bytes, BoardSize size);

}  // namespace isosweep::core
