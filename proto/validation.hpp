#pragma once

#include <optional>

#include "proto/server_messages.hpp"

// The rules that span several fields of a message. Each returns the error to send, or nothing.
namespace isosweep::proto {

// Also fills in the size and mines of a layout.
std::optional<Error> validate(Settings& settings);
std::optional<Error> validate(Create& create);
std::optional<Error> validate(const Join& join);
std::optional<Error> validate(const SetPassword& request);
std::optional<Error> validate(const Chat& chat);
std::optional<Error> validate(const Overview& overview);
std::optional<Error> validate(const Patch& patch);
std::optional<Error> validate(const OverviewPatch& patch);
std::optional<Error> validate(const TimeLapse& lapse);
std::optional<Error> validate(const GameInfo& game);

}  // namespace isosweep::proto
