#pragma once

#include <string>
#include <string_view>

#include "common/board/mine_layout.hpp"
#include "common/formats/phrase.hpp"

namespace isosweep::formats {

inline int byte_at(std::string_view bytes, std::size_t offset) { return static_cast<unsigned char>(bytes[offset]); }

// How a format writes a mine as two bytes.
struct MinePairs {
  bool row_first = false;
  int origin = 0;

  [[nodiscard]] TilePos tile_at(std::string_view bytes, std::size_t offset) const;
  // Whether there are at least so many whole pairs, and each is on a tile of its own.
  [[nodiscard]] bool fit(std::string_view bytes, BoardSize size, int at_least) const;
};

enum class FilePart { header, text_fields, device_id, board, mine_list, mine_bitmap };

// Walks a binary file. Each call names the part that it reads, for the FormatError if the file ends there.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, std::string_view format) : bytes_(bytes), format_(format) {}

  [[nodiscard]] std::string_view rest() const { return bytes_.substr(offset_); }
  [[nodiscard]] Phrase header_place() const { return {"file_error.place.header", {{"format", format_}}}; }

  std::string_view take(std::size_t count, FilePart part);
  // Big-endian, of up to three bytes.
  int number(std::size_t size, FilePart part);
  // Also throws if a mine is off the board or on another.
  MineLayout mines(BoardSize size, int count, MinePairs pairs);

 private:
  std::string_view bytes_;
  std::string format_;
  std::size_t offset_ = 0;
};

}  // namespace isosweep::formats
