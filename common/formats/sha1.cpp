#include "common/formats/sha1.hpp"

#include <algorithm>
#include <bit>

namespace isosweep::formats {

void Sha1::add(std::uint8_t byte) {
  std::uint32_t& word = block_[length_ / 4 % 16];
  word = word << 8U | byte;
  if (++length_ % 64 == 0) compress_block();
}

void Sha1::add(std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) add(byte);
}

Sha1::Digest Sha1::digest() const {
  Sha1 padded = *this;
  padded.add(0x80);
  while (padded.length_ % 64 != 56) padded.add(0);
  for (unsigned byte = 0; byte < 8; ++byte) padded.add(static_cast<std::uint8_t>(length_ * 8 >> (56 - 8 * byte)));
  Digest result{};
  for (unsigned byte = 0; byte < result.size(); ++byte) {
    result[byte] = static_cast<std::uint8_t>(padded.state_[byte / 4] >> (24 - 8 * (byte % 4)));
  }
  return result;
}

void Sha1::compress_block() {
  constexpr std::array<std::uint32_t, 4> constants{0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6};
  std::array<std::uint32_t, 80> schedule{};
  std::copy(block_.begin(), block_.end(), schedule.begin());
  for (std::size_t t = block_.size(); t < schedule.size(); ++t) {
    schedule[t] = std::rotl(schedule[t - 3] ^ schedule[t - 8] ^ schedule[t - 14] ^ schedule[t - 16], 1);
  }
  std::array<std::uint32_t, 5> working = state_;
  for (std::size_t t = 0; t < schedule.size(); ++t) {
    const auto [a, b, c, d, e] = working;
    std::uint32_t mixed = b ^ c ^ d;
    if (t / 20 == 0) mixed = (b & c) | (~b & d);
    if (t / 20 == 2) mixed = (b & c) | (b & d) | (c & d);
    working = {std::rotl(a, 5) + mixed + e + constants[t / 20] + schedule[t], a, std::rotl(b, 30), c, d};
  }
  for (std::size_t word = 0; word < state_.size(); ++word) state_[word] += working[word];
}

}  // namespace isosweep::formats
