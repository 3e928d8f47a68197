#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

// Each call names the part that it reads, for the error if the file ends there.
class EvfCursor {
 public:
  explicit EvfCursor(std::string_view bytes) : bytes_(bytes) {}

  std::string_view take(std::size_t count, std::string_view part) {
    if (count > bytes_.size() - offset_) {
      throw FormatError("The EVF file is cut short at byte " + std::to_string(bytes_.size()) + ", in its " +
                        std::string(part) + ".");
    }
    offset_ += count;
    return bytes_.substr(offset_ - count, count);
  }

  int number(std::size_t size, std::string_view part) {
    int value = 0;
    for (const char byte : take(size, part)) value = value * 256 + static_cast<unsigned char>(byte);
    return value;
  }

  void skip_strings(int count) {
    for (int index = 0; index < count; ++index) {
      take(std::min(bytes_.find('\0', offset_), bytes_.size()) + 1 - offset_, "text fields");
    }
  }

 private:
  std::string_view bytes_;
  std::size_t offset_ = 0;
};

void skip_evf_details(EvfCursor& cursor, int version, int flags) {
  constexpr int transcoded_flag = 0x08;
  cursor.take(5, "header");  // cell size, mode, 3BV
  if (version == 3) {
    cursor.take(3, "header");  // time
    cursor.skip_strings(8);
  } else {
    cursor.take(4 + 2 + 8 + 8, "header");  // time, country, start, end
    cursor.skip_strings((flags & transcoded_flag) != 0 ? 6 : 4);
    cursor.take(cursor.number(2, "device id"), "device id");
  }
}

}  // namespace

BoardFile read_evf(std::string_view bytes) {
  EvfCursor cursor(bytes);
  const int version = cursor.number(1, "header");
  if (version != 3 && version != 4) {
    throw FormatError("Byte 0 gives EVF version " + std::to_string(version) + "; versions 3 and 4 can be read.");
  }
  const int flags = cursor.number(1, "header");
  cursor.take(1, "header");  // settings
  const int height = cursor.number(1, "header");
  const int width = cursor.number(1, "header");
  const int mines = cursor.number(2, "header");
  const BoardSize size = checked_size(width, height, mines, "The EVF header");
  skip_evf_details(cursor, version, flags);
  const std::string_view bitmap = cursor.take(MineLayout::bitmap_bytes(size), "mine bitmap");
  MineLayout layout = MineLayout::from_bitmap(size, std::vector<std::uint8_t>(bitmap.begin(), bitmap.end()));
  check_mine_count(layout, mines, "The EVF header");
  return {std::move(layout)};
}

}  // namespace isosweep::formats
