#pragma once

#include "proto/codec.hpp"

namespace isosweep::proto::compact {

// For a message that is_compact(). It makes the same checks as the decoding of JSON.
Decoded<ServerMessage> read_update(std::string_view message);

}  // namespace isosweep::proto::compact
