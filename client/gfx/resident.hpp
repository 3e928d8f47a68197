#pragma once

#include <optional>
#include <utility>

#include "client/gfx/surface.hpp"

namespace isosweep::gfx {

// Holds something that owns textures. It is made at its first use, and again after the graphics context was lost.
template <typename Owner>
class Resident {
 public:
  template <typename... Arguments>
  Owner& on(const Surface& surface, Arguments&&... arguments) {
    if (std::exchange(generation_, surface.generation()) != surface.generation() || !owner_) {
      owner_.emplace(std::forward<Arguments>(arguments)...);
    }
    return *owner_;
  }

  // Null before the first use.
  [[nodiscard]] const Owner* get() const { return owner_ ? &*owner_ : nullptr; }
  void reset() { owner_.reset(); }

 private:
  std::optional<Owner> owner_;
  std::uint64_t generation_ = 0;
};

}  // namespace isosweep::gfx
