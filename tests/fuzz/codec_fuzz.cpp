// Any bytes, as a message in either direction. An update that decodes must come back the same through both encodings,
// and the short cut for plain requests must agree with the general reading.

#include <stdexcept>

#include "proto/codec.hpp"
#include "proto/plain_request.hpp"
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

void check_as_request(const std::string& text) {
  const auto plain = read_plain_request(text);
  // Nothing that starts with a space is plain.
  if (plain && decode_request(' ' + text) != Decoded<Request>(*plain))
    throw std::logic_error("a plain request was misread: " + text);
}

}  // namespace
}  // namespace isosweep::proto

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  isosweep::proto::check_as_server_message(bytes);
  isosweep::proto::check_as_request(bytes);
  return 0;
}
