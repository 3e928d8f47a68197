#include "common/formats/board_readers.hpp"
#include "common/formats/byte_reader.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

void skip_strings(ByteReader& reader, int count) {
  for (int index = 0; index < count; ++index) {
    reader.take(std::min(reader.rest().find('\0'), reader.rest().size()) + 1, FilePart::text_fields);
  }
}

void skip_evf_details(ByteReader& reader, int version, int flags) {
  constexpr int transcoded_flag = 0x08;
  reader.take(5, FilePart::header);  // cell size, mode, 3BV
  if (version == 3) {
    reader.take(3, FilePart::header);  // time
    skip_strings(reader, 8);
  } else {
    reader.take(4 + 2 + 8 + 8, FilePart::header);  // time, country, start, end
    skip_strings(reader, (flags & transcoded_flag) != 0 ? 6 : 4);
    reader.take(reader.number(2, FilePart::device_id), FilePart::device_id);
  }
}

}  // namespace

bool resembles_evf(std::string_view bytes) {
  if (bytes.size() < 7) return false;
  // Flags and settings are given out from the highest bit down.
  const auto has_board_at = [bytes](std::size_t at) {
    const bool spare_bits_clear = (byte_at(bytes, 1) & 0x07) == 0 && (at == 2 || (byte_at(bytes, 2) & 0x0F) == 0);
    return spare_bits_clear &&
           byte_at(bytes, at + 2) * 256 + byte_at(bytes, at + 3) < byte_at(bytes, at) * byte_at(bytes, at + 1);
  };
  const int version = byte_at(bytes, 0);
  if (version == 3 || version == 4) return has_board_at(3);
  // Version 2 is only named. It may lack the byte of settings, and has empty strings or high bytes of zero.
  return version == 2 && bytes.find(std::string_view("\0\0", 2)) < 256 && !resembles_mbf(bytes) &&
         (has_board_at(3) || has_board_at(2));
}

BoardFile read_evf(std::string_view bytes) {
  ByteReader reader(bytes, "EVF");
  const int version = reader.number(1, FilePart::header);
  if (version != 3 && version != 4) {
    throw FormatError("file_error.evf.version", {{"version", version}});
  }
  const int flags = reader.number(1, FilePart::header);
  reader.take(1, FilePart::header);  // settings
  const int height = reader.number(1, FilePart::header);
  const int width = reader.number(1, FilePart::header);
  const int mines = reader.number(2, FilePart::header);
  const BoardSize size = checked_size(width, height, mines, reader.header_place());
  skip_evf_details(reader, version, flags);
  const std::string_view bitmap = reader.take(MineLayout::bitmap_bytes(size), FilePart::mine_bitmap);
  MineLayout layout = MineLayout::from_bitmap(size, std::vector<std::uint8_t>(bitmap.begin(), bitmap.end()));
  check_mine_count(layout, mines, reader.header_place());
  return {std::move(layout)};
}

}  // namespace isosweep::formats
