#include "common/text/base64.hpp"

#include <array>
#include <cstdint>

namespace isosweep {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t no_base64_digit = 64;
constexpr auto base64_values = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(no_base64_digit);
  for (std::uint8_t value = 0; value < 64; ++value) values[static_cast<unsigned char>(base64_digits[value])] = value;
  return values;
}();

}  // namespace

std::string encode_base64(std::string_view bytes) {
  std::string digits((bytes.size() + 2) / 3 * 4, '=');
  auto next = digits.begin();
  unsigned buffer = 0;
  unsigned bits = 0;
  for (const char byte : bytes) {
    buffer = buffer << 8U | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) *next++ = base64_digits[buffer >> (bits - 6) & 63U];
  }
  if (bits > 0) *next = base64_digits[buffer << (6 - bits) & 63U];
  return digits;
}

std::optional<std::string> decode_base64(std::string_view digits) {
  if (digits.size() % 4 != 0) return std::nullopt;
  digits.remove_suffix(digits.ends_with("==") ? 2 : (digits.ends_with('=') ? 1 : 0));
  std::string bytes;
  bytes.reserve(digits.size() * 3 / 4);
  unsigned buffer = 0;
  unsigned bits = 0;
  for (const char digit : digits) {
    const std::uint8_t value = base64_values[static_cast<unsigned char>(digit)];
    if (value == no_base64_digit) return std::nullopt;
    buffer = buffer << 6U | value;
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(buffer >> bits);
  }
  return bytes;
}

}  // namespace isosweep
