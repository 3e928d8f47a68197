#pragma once

#include <optional>

#include "proto/server_messages.hpp"

// The rules that span several fields of a message.
namespace isosweep::proto {

// A sentence that says what is wrong, or nothing.
using Problem = std::optional<std::string>;

// Also fills in the size and mines of a layout.
Problem validate(Settings& settings);
Problem validate(Create& create);
Problem validate(const Join& join);
Problem validate(const Claim& claim);
Problem validate(const SetPassword& request);
Problem validate(const Chat& chat);
Problem validate(const PlacePin& pin);
Problem validate(const NameMonument& monument);
Problem validate(const Overview& overview);
Problem validate(const Patch& patch);
Problem validate(const OverviewPatch& patch);
Problem validate(const TimeLapse& lapse);
Problem validate(const GameInfo& game);

}  // namespace isosweep::proto
