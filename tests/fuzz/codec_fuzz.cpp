// Any bytes, as a message in either direction. An update that decodes must come back the same through both encodings.

#include <stdexcept>
#include <tuple>

#include "proto/codec.hpp"
#include "tests/support/compact_update.hpp"

namespace isosweep::proto {
namespace {

void check_as_server_message(const std::string& bytes) {
  const auto decoded = decode_server_message(bytes);
  const auto* update = std::get_if<Update>(std::get_if<ServerMessage>(&decoded));
  if (!update) return;
  for (const Encoding encoding : {Encoding::json, Encoding::compact}) {
    if (decode_server_message(testing::encode_in_pieces(*update, encoding)) != decoded)
      throw std::logic_error("an update changed on the wire: " + encode(*update));
  }
}

}  // namespace
}  // namespace isosweep::proto

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  isosweep::proto::check_as_server_message(bytes);
  std::ignore = isosweep::proto::decode_request(bytes);
  return 0;
}
