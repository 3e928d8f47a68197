#pragma once

#include <cstdint>

namespace isosweep::ecs {

// A slot and the version of its occupant, so that a kept id never names a later entity in the same slot.
// Versions start at 1: a default Entity is never alive.
struct Entity {
  std::uint32_t index = 0;
  std::uint32_t version = 0;

  friend bool operator==(Entity, Entity) = default;
};

}  // namespace isosweep::ecs
