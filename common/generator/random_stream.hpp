#pragma once

#include <array>
#include <cstdint>

#include "common/generator/generate.hpp"

namespace isosweep::solver {

// ChaCha20's key stream, so that revealed tiles say nothing about covered ones. It is the same on every platform.
class RandomStream {
 public:
  explicit RandomStream(const Seed& seed);

  std::uint32_t next() {
    if (used_ == block_.size()) refill();
    return block_[used_++];
  }

  // Uniform in [0, bound), by Lemire's multiply-and-reject method.
  int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t product = std::uint64_t{next()} * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= (0U - range) % range) return static_cast<int>(product >> 32U);
    }
  }

  TilePos tile_in(TileRect rect) {
    const int index = below(rect.area());
    return {rect.x + index % rect.width, rect.y + index / rect.width};
  }

 private:
  void refill();

  using Words = std::array<std::uint32_t, 16>;

  Words input_{};  // the constant, the key, the block counter, and a nonce of zeros
  Words block_{};
  std::size_t used_ = block_.size();
};

}  // namespace isosweep::solver
