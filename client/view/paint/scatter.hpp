#pragma once

#include <cstdint>

namespace isosweep::view {

// A number from 0 to 1 that looks random and is the same in every frame, so that particles need no state.
constexpr double scatter(int a, int b) {
  std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9e3779b1U + static_cast<std::uint32_t>(b) * 0x85ebca77U + 1;
  for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
  return (bits >> 8U) / static_cast<double>(1U << 24U);
}

}  // namespace isosweep::view
