#include "common/text/base64.hpp"

#include <boost/beast/core/detail/base64.hpp>

namespace isosweep {

namespace base64 = boost::beast::detail::base64;

std::string encode_base64(std::string_view bytes) {
  std::string digits(base64::encoded_size(bytes.size()), '\0');
  base64::encode(digits.data(), bytes.data(), bytes.size());
  return digits;
}

std::optional<std::string> decode_base64(std::string_view digits) {
  std::string bytes(digits.size(), '\0');
  bytes.resize(base64::decode(bytes.data(), digits.data(), digits.size()).first);
  // The decoder stops silently at the first character that is no digit.
  return encode_base64(bytes) == digits ? std::optional(bytes) : std::nullopt;
}

}  // namespace isosweep
