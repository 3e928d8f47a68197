#include "common/text/encoding.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>

#include "common/text/trim.hpp"

namespace isosweep {
namespace {

std::string utf16_as_utf8(std::string_view bytes) {
  const std::size_t high = bytes.starts_with('\xFE') ? 0 : 1;
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) << 8U |
                                   static_cast<unsigned char>(bytes[1 - high]));
  }
  if (!bytes.empty()) units += u'\uFFFD';
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

}  // namespace

bool starts_like_text(std::string_view bytes) {
  constexpr std::size_t telling_characters = 12;
  const std::string_view start = bytes.substr(0, telling_characters);
  return std::none_of(start.begin(), start.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' && blank_characters.find(byte) == std::string_view::npos;
  });
}

bool is_utf16(std::string_view bytes) { return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"); }

std::string decode_text(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text = is_utf16(bytes) ? utf16_as_utf8(bytes) : std::string(bytes);
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with(byte_order_mark)) marks += byte_order_mark.size();
  text.erase(0, marks);
  return text;
}

}  // namespace isosweep
