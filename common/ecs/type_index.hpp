#pragma once

#include <atomic>
#include <cstddef>

namespace isosweep::ecs {

// Numbers types from 0 in order of first use, so that a world finds a type's storage by indexing a vector.
template <typename Family>
class TypeIndex {
 public:
  template <typename Type>
  static std::size_t of() {
    static const std::size_t index = next_++;
    return index;
  }

 private:
  static inline std::atomic<std::size_t> next_ = 0;
};

}  // namespace isosweep::ecs
