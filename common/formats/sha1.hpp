#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace isosweep::formats {

// FIPS 180-4's SHA-1, which Tatham's game IDs are masked with. It is here so that reading boards needs no OpenSSL, and
// is not for secrets. A copy goes on from the bytes added so far.
class Sha1 {
 public:
  using Digest = std::array<std::uint8_t, 20>;

  void add(std::uint8_t byte);
  void add(std::span<const std::uint8_t> bytes);
  [[nodiscard]] Digest digest() const;

 private:
  void compress_block();

  std::array<std::uint32_t, 5> state_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  std::array<std::uint32_t, 16> block_{};
  std::uint64_t length_ = 0;
};

}  // namespace isosweep::formats
