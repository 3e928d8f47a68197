#pragma once

#include <array>
#include <optional>

#include "proto/encoded_update.hpp"

namespace isosweep::core {

// A value for each encoding, made when the first client needs it.
template <typename Value>
class ByEncoding {
 public:
  template <typename Make>
  const Value& get(proto::Encoding encoding, const Make& make) {
    std::optional<Value>& value = values_[static_cast<std::size_t>(encoding)];
    if (!value) value = make();
    return *value;
  }

 private:
  std::array<std::optional<Value>, 2> values_{};
};

}  // namespace isosweep::core
