#pragma once

#include <optional>

#include "client/audio/sound.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// The one sound that best tells of an update, which the replica has already taken. Teammates' ordinary moves are
// silent, or a busy room would never be quiet.
std::optional<audio::Sound> sound_of(const proto::Update& update, const proto::GameInfo& before,
                                     const world::Replica& replica);

}  // namespace isosweep::screens
