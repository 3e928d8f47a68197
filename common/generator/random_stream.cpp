#include "common/generator/random_stream.hpp"

#include <bit>
#include <random>

namespace isosweep::solver {

Seed random_seed() {
  std::random_device system;
  Seed seed{};
  for (std::uint8_t& byte : seed) byte = static_cast<std::uint8_t>(system());
  return seed;
}

Seed seed_from_number(std::uint64_t number) {
  Seed seed{};
  for (unsigned byte = 0; byte < sizeof number; ++byte) seed[byte] = static_cast<std::uint8_t>(number >> (8 * byte));
  return seed;
}

RandomStream::RandomStream(const Seed& seed) : input_{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574} {
  for (std::size_t byte = 0; byte < seed.size(); ++byte)
    input_[4 + byte / 4] |= std::uint32_t{seed[byte]} << (8 * (byte % 4));
}

// RFC 8439, section 2.3.
void RandomStream::refill() {
  Words x = input_;
  const auto quarter_round = [&x](std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
    x[d] = std::rotl(x[d] ^ (x[a] += x[b]), 16);
    x[b] = std::rotl(x[b] ^ (x[c] += x[d]), 12);
    x[d] = std::rotl(x[d] ^ (x[a] += x[b]), 8);
    x[b] = std::rotl(x[b] ^ (x[c] += x[d]), 7);
  };
  for (int double_round = 0; double_round < 10; ++double_round) {
    for (std::size_t column = 0; column < 4; ++column) quarter_round(column, 4 + column, 8 + column, 12 + column);
    for (std::size_t first = 0; first < 4; ++first)
      quarter_round(first, 4 + (first + 1) % 4, 8 + (first + 2) % 4, 12 + (first + 3) % 4);
  }
  for (std::size_t word = 0; word < x.size(); ++word) block_[word] = x[word] + input_[word];
  ++input_[12];
  used_ = 0;
}

}  // namespace isosweep::solver
