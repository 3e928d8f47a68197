#include <array>

#include "common/formats/board_readers.hpp"
#include "common/formats/byte_reader.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

constexpr std::size_t avf_level_offset = 5;
constexpr int avf_beginner = 3;
constexpr int avf_custom = 6;
constexpr MinePairs avf_pairs{.row_first = true, .origin = 1};

struct AvfHeader {
  BoardSize size;
  int mines = 0;
};

AvfHeader read_avf_header(ByteReader& reader) {
  constexpr std::array<AvfHeader, 3> levels{{{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};
  reader.take(avf_level_offset, FilePart::header);
  const int level = reader.number(1, FilePart::header);
  if (level < avf_beginner || level > avf_custom) throw FormatError("file_error.avf.no_level");
  if (level != avf_custom) return levels[level - avf_beginner];
  const int width = reader.number(1, FilePart::header) + 1;
  const int height = reader.number(1, FilePart::header) + 1;
  return {{width, height}, reader.number(2, FilePart::header)};
}

// AVF has no signature, but soon after the mines comes a summary such as "[0|17.4.2018...".
bool avf_summary_follows(std::string_view bytes) {
  const std::string_view near = bytes.substr(0, 1024);
  for (std::size_t at = 0; at + 2 < near.size(); ++at) {
    if (near[at] == '[' && near[at + 1] >= '0' && near[at + 1] <= '9' && near[at + 2] == '|') return true;
  }
  return false;
}

}  // namespace

bool resembles_avf(std::string_view bytes) {
  constexpr std::size_t longest_header = 10;
  constexpr int telling_mines = 5;
  if (bytes.size() < longest_header) return false;
  if (const int level = byte_at(bytes, avf_level_offset); level < avf_beginner || level > avf_custom) return false;
  ByteReader reader(bytes, "AVF");
  const auto [size, mines] = read_avf_header(reader);
  const std::string_view list = reader.rest().substr(0, 2 * static_cast<std::size_t>(mines));
  const std::string_view after = reader.rest().substr(list.size());
  return avf_summary_follows(after) || (after.size() < 64 && avf_pairs.fit(list, size, telling_mines));
}

BoardFile read_avf(std::string_view bytes) {
  ByteReader reader(bytes, "AVF");
  const auto [size, mines] = read_avf_header(reader);
  MineLayout layout =
      reader.mines(checked_size(size.width, size.height, mines, reader.header_place()), mines, avf_pairs);
  if (!avf_summary_follows(reader.rest())) throw FormatError("file_error.avf.cut");
  return {std::move(layout)};
}

}  // namespace isosweep::formats
