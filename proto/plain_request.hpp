#pragma once

#include <optional>
#include <string_view>

#include "proto/client_messages.hpp"

namespace isosweep::proto {

// Nearly all requests are cursors and moves, and building a JSON tree is most of what a cursor would cost a server.
// This reads those that are valid and plainly written, to the same result, and gives nothing for any other text.
std::optional<Request> read_plain_request(std::string_view text);

}  // namespace isosweep::proto
