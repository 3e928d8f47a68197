#include "common/formats/board_readers.hpp"
#include "common/formats/byte_reader.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {

bool resembles_rmv(std::string_view bytes) { return bytes.starts_with("*rmv"); }

BoardFile read_rmv(std::string_view bytes) {
  ByteReader reader(bytes, "RMV");
  if (!resembles_rmv(reader.take(4, "header"))) throw FormatError("An RMV file starts with \"*rmv\".");
  const int version = reader.number(2, "header");
  if (version != 1 && version != 2) {
    throw FormatError("Byte 4 gives RMV version " + std::to_string(version) + "; versions 1 and 2 can be read.");
  }
  reader.take(version == 1 ? 4 : 2 + 4, "header");  // in version 2 the program, and then the file's length
  const int result_bytes = version == 1 ? reader.number(2, "header") : 0;
  const int program_bytes = reader.number(2, "header");
  const int player_bytes = reader.number(2, "header");
  reader.take(version == 1 ? 12 : 14, "header");  // the lengths of the board and of what follows it
  reader.take(result_bytes + program_bytes + player_bytes, "text fields");

  reader.take(4, "board");  // when it was made
  const int width = reader.number(1, "board");
  const int height = reader.number(1, "board");
  const int mines = reader.number(2, "board");
  return {reader.mines(checked_size(width, height, mines, "The RMV board"), mines, {})};
}

}  // namespace isosweep::formats
