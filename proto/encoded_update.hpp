#pragma once

#include <string>

#include "proto/server_messages.hpp"

namespace isosweep::proto {

// How a client gets its updates.
enum class Encoding : std::uint8_t { json, compact };

// List items that are encoded already, so that what many clients receive is encoded once and then only copied. All
// the items of a list must have the encoding of the update that it goes into; events are always JSON.
template <typename Item>
class Encoded {
 public:
  Encoded() = default;
  Encoded(const Item& item, Encoding encoding) { add(item, encoding); }

  void add(const Item& item, Encoding encoding);
  void add(const Encoded& items) { bytes_ += items.bytes_; }
  // The items between two sizes that their bytes() have had.
  void add(const Encoded& items, std::size_t begin, std::size_t end) {
    bytes_.append(items.bytes_, begin, end - begin);
  }

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  // In JSON, each item ends with a comma.
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

// An Update as the server assembles it.
using EncodedUpdate = UpdateParts<Encoded>;

std::string encode(const EncodedUpdate& update, Encoding encoding);

}  // namespace isosweep::proto
