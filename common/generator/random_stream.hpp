#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "common/generator/generate.hpp"

struct evp_cipher_ctx_st;

namespace isosweep::solver {

// ChaCha20's key stream, so that revealed tiles say nothing about covered ones. It is the same on every platform.
class RandomStream {
 public:
  explicit RandomStream(const Seed& seed);

  std::uint32_t next() {
    if (used_ == block_.size()) refill();
    std::uint32_t word = 0;
    for (unsigned byte = 0; byte < 4; ++byte) word |= std::uint32_t{block_[used_ + byte]} << (8 * byte);
    used_ += 4;
    return word;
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

  std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> cipher_;
  std::array<std::uint8_t, 1024> block_{};
  std::size_t used_ = block_.size();
};

}  // namespace isosweep::solver
