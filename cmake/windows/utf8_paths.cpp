#include <windows.h>

#include <algorithm>
#include <array>
#include <cwchar>
#include <utility>

// GCC 12's std::filesystem::path gives text out as UTF-8, but reads it with mbrtowc, which in Windows' C runtime knows
// no UTF-8. The linker puts this in its place. A character beyond U+FFFF takes two calls, the second for its last byte.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
  if (*state != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*state, 0));
    return 1;
  }
  const auto lead = static_cast<unsigned char>(*bytes);
  const std::size_t length = std::min<std::size_t>(size, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
  std::array<wchar_t, 2> units{};
  const int count =
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(length), units.data(), 2);
  *unit = count == 0 ? L'\uFFFD' : units[0];
  if (count == 2) *state = units[1];
  return count == 0 ? 1 : length + 1 - static_cast<std::size_t>(count);
}
