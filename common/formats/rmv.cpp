#include "common/formats/board_readers.hpp"
#include "common/formats/byte_reader.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {

bool resembles_rmv(std::string_view bytes) { return bytes.starts_with("*rmv"); }

BoardFile read_rmv(std::string_view bytes) {
  ByteReader reader(bytes, "RMV");
  if (!resembles_rmv(reader.take(4, FilePart::header))) throw FormatError("file_error.rmv.signature");
  const int version = reader.number(2, FilePart::header);
  if (version != 1 && version != 2) {
    throw FormatError("file_error.rmv.version", {{"version", version}});
  }
  reader.take(version == 1 ? 4 : 2 + 4, FilePart::header);  // in version 2 the program, and then the file's length
  const int result_bytes = version == 1 ? reader.number(2, FilePart::header) : 0;
  const int program_bytes = reader.number(2, FilePart::header);
  const int player_bytes = reader.number(2, FilePart::header);
  reader.take(version == 1 ? 12 : 14, FilePart::header);  // the lengths of the board and of what follows it
  reader.take(result_bytes + program_bytes + player_bytes, FilePart::text_fields);

  reader.take(4, FilePart::board);  // when it was made
  const int width = reader.number(1, FilePart::board);
  const int height = reader.number(1, FilePart::board);
  const int mines = reader.number(2, FilePart::board);
  return {reader.mines(checked_size(width, height, mines, {"file_error.place.rmv_board"}), mines, {})};
}

}  // namespace isosweep::formats
