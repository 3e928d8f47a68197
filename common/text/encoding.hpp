#pragma once

#include <string>
#include <string_view>

namespace isosweep {

// Whether the first few bytes hold no control character but blanks.
bool starts_like_text(std::string_view bytes);

// Whether the bytes start with UTF-16's byte order mark.
bool is_utf16(std::string_view bytes);

// A text file's bytes as UTF-8 without a byte order mark. UTF-16 is converted, with U+FFFD for half a character;
// any other bytes pass through unchecked.
std::string decode_text(std::string_view bytes);

}  // namespace isosweep
