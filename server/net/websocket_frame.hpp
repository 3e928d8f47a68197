#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "proto/codec.hpp"

namespace isosweep::server_net {

// Makes a server's message one WebSocket frame, which takes only a header in front.
inline void add_frame_header(std::string& message) {
  constexpr char whole_text = '\x81';
  constexpr char whole_binary = '\x82';
  const std::uint64_t size = message.size();
  const std::size_t size_bytes = size < 126 ? 0 : (size < 65536 ? 2 : 8);
  std::array<char, 10> header{proto::is_compact(message) ? whole_binary : whole_text,
                              static_cast<char>(size_bytes == 0 ? size : (size_bytes == 2 ? 126 : 127))};
  for (std::size_t byte = 0; byte < size_bytes; ++byte)
    header[1 + size_bytes - byte] = static_cast<char>(size >> (8 * byte));
  message.insert(0, header.data(), 2 + size_bytes);
}

}  // namespace isosweep::server_net
