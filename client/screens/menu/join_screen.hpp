#pragma once

#include <string>

#include "client/screens/context.hpp"
#include "proto/client_messages.hpp"

namespace isosweep::screens {

// Given an address, it joins that room at once; only a link to a player who has no name yet asks for one first.
std::unique_ptr<Screen> make_join_screen(Context& context, const std::string& address = {},
                                         const proto::Join& join = {});

}  // namespace isosweep::screens
